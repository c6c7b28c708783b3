"""Every model solution under the strict rules, as a share of its time limit.

python -m benchmarks.models [PROBLEM...]
"""

import sys
import tempfile
from pathlib import Path

from judge.api import Judge
from judge.api.results import SubmitResult

LIMIT = 0.5


def share(result: SubmitResult) -> float:
    return result.time_ms / result.time_limit_ms if result.verdict == "AC" else float("inf")


def measure(judge: Judge, problem: str, path: Path) -> SubmitResult:
    """PyPy counts for Python, where CPython is too slow."""
    result = judge.submit(problem, path, strict=True, shrink=False)
    if path.suffix == ".py" and result.verdict in ("AC", "TLE") and share(result) > LIMIT:
        again = judge.submit(problem, path, strict=True, shrink=False, language="pypy")
        return min(result, again, key=share)
    return result


def main() -> int:
    shares = []
    with tempfile.TemporaryDirectory() as home, Judge(home) as judge:
        for problem in sys.argv[1:] or [each.id for each in judge.problems(order="id")]:
            for path in sorted((judge.explain(problem).folder / "solutions").glob("model.*")):
                result = measure(judge, problem, path)
                shares.append(share(result))
                figures = f"{result.time_ms:5} of {result.time_limit_ms:5} ms  {shares[-1]:.2f}"
                print(f"{problem:20} {result.language:7} {result.verdict:3} {figures}", flush=True)
    print(f"{len(shares)} models; the largest share is {max(shares):.2f} (at most {LIMIT})")
    return int(max(shares) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
