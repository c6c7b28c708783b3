"""Cases a second in each language: ``judge stress`` against ``oj generate-input --hack``.

Both try the same right solution to cctv, on inputs of one generator at one size. oj is given every
advantage: the inputs are made beforehand and served by a bare Python script, and its reference is
the compiled C++ solution.
"""

import json
import os
import shlex
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.harness import JUDGE, call, report, scratch
from benchmarks.peers import peer
from benchmarks.solutions import SOLUTIONS, Solution, lay_out

SIZE, SECONDS, ROUNDS = 0.5, 6, 3
GENERATOR = """import os
with open("served", "a") as served: served.write(".")
print(open(f"inputs/{os.getpid() % 500 + 1:03}.in").read(), end="")
"""


def ours(solution: Solution, *options: object) -> float:
    start = time.perf_counter()
    search = ("--size", SIZE, "--seconds", SECONDS, "--seed", 1, "--json", *options)
    result = json.loads(call(JUDGE, "stress", "cctv", *solution.arguments, *search))
    return float(result["cases_tried"] / (time.perf_counter() - start))


def theirs(oj: Path, solution: Solution) -> float:
    Path("served").write_text("")
    hack = ("--hack-actual", solution.run, "--hack-expected", "./solution")
    generator = shlex.join([sys.executable, "-S", "generate.py"])
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        [oj, "generate-input", *hack, generator, "1"],
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
    )
    time.sleep(SECONDS)
    tried = len(Path("served").read_text())
    assert process.poll() is None, "oj found a difference"
    os.killpg(process.pid, signal.SIGTERM)
    process.wait()
    return tried / SECONDS


def main() -> None:
    oj = peer("oj")
    with scratch() as folder:
        lay_out(folder)
        Path("generate.py").write_text(GENERATOR)
        call(JUDGE, "gen", "cctv", "--count", 500, "--seed", 1, "--size", SIZE, "--out", "inputs")
        rounds = [
            {name: (ours(each), theirs(oj, each)) for name, each in SOLUTIONS.items()}
            for _ in range(ROUNDS)
        ]
        rates = {
            name: [statistics.median(each[name][side] for each in rounds) for side in (0, 1)]
            for name in SOLUTIONS
        }
        for name, (judge, other) in rates.items():
            aimed = name != "PyPy"
            figures = f"judge {judge:.0f}/s, oj {other:.0f}/s"
            report(f"stress, {name}", figures, judge / other, at_least=25 * aimed)
            if name != "C++":
                share = judge / rates["C++"][0]
                report(f"stress, {name}", "against C++", share, at_least=aimed / 3)


if __name__ == "__main__":
    main()
