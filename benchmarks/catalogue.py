"""What the whole catalogue costs: preparing tests, and commands against fewer problems."""

import shutil
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.harness import ROOT, call, in_turns, report, scratch
from benchmarks.shrinking import FIRST_FOUR
from judge.engine.engine import Engine
from judge.grading.suite import fixed_suite
from judge.plugins.discovery import bundled_folders


def copy_of_judge(folder: Path, problems: list[str]) -> Path:
    """Run from this folder, ``python -m judge`` is the copy, and has only these problems."""
    shutil.copytree(ROOT / "judge", folder / "judge")
    for problem in problems:
        shutil.copytree(ROOT / "problems" / problem, folder / "judge" / "problems" / problem)
    return folder


def seconds_to_prepare(problem: str) -> float:
    start = time.perf_counter()
    fixed_suite(Engine().problem(problem))
    return time.perf_counter() - start


def main() -> None:
    everything = [origin.name for origin in bundled_folders()]
    with scratch() as folder:
        slowest = sorted(((seconds_to_prepare(name), name) for name in everything), reverse=True)
        listed = ", ".join(f"{name} {seconds:.2f} s" for seconds, name in slowest[:3])
        print(f"preparing tests with an empty cache, the slowest: {listed} (target: under 3 s)")

        listings = Engine().registry.listings()
        older = [each.id for each in listings if not {"recent", "mock"} & {*each.tags}]
        copies = {
            str(len(older)): copy_of_judge(folder / "older", older),
            "all": copy_of_judge(folder / "all", everything),
            "four": copy_of_judge(folder / "four", list(FIRST_FOUR)),
        }
        solution = ROOT / "submissions" / "examples" / "cctv.cpp"
        for arguments, target in ((("list",), 1.5), (("submit", "15683", solution), 0)):
            command = partial(call, sys.executable, "-m", "judge", *arguments)
            calls = {
                n: partial(command, cwd=c, JUDGE_HOME=str(c / "home")) for n, c in copies.items()
            }
            times = in_turns(calls, rounds=31)
            whole = times.pop("all")
            for name, seconds in times.items():
                figures = f"{len(everything)} problems {whole:.3f} s, {name} {seconds:.3f} s"
                report(str(arguments[0]), figures, whole / seconds, at_most=target)


if __name__ == "__main__":
    main()
