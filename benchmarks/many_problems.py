"""Whether thousands of imported problems slow the judge down: the same commands in two homes.

python -m benchmarks.many_problems [--count 7000] [--rounds 9]
"""

import argparse
import time
from functools import partial
from pathlib import Path

from benchmarks.harness import JUDGE, ROOT, call, in_turns, report, scratch

SOLUTION = ROOT / "submissions" / "examples" / "cctv.cpp"
_FILES = {
    "correct.py": "print(sum(map(int, input().split())))\n",
    "generator.py": "import sys; print(sys.argv[1], 1)\n",
    "sample_1.in": "1 2\n",
    "sample_1.out": "3\n",
}


def write_clone(clone: Path, count: int) -> None:
    """Made-up problems in testcase-ac's layout, some of them with a bundled problem's number."""
    for number in range(1000, 1000 + 4 * count, 4):
        folder = clone / "testcase" / "boj" / str(number)
        folder.mkdir(parents=True)
        metadata = f"title: 연습 문제 {number}\ntimeLimitMs: 1000\nmemoryLimitMb: 128\n"
        for name, text in {**_FILES, "metadata.yaml": metadata}.items():
            (folder / name).write_text(text, encoding="utf-8")


def main(count: int, rounds: int) -> None:
    with scratch() as folder:
        homes = {name: str(folder / name) for name in ("none", "many")}
        write_clone(folder / "clone", count)
        by_path = folder / "study" / "15683" / f"main{SOLUTION.suffix}"
        by_path.parent.mkdir(parents=True)
        by_path.write_bytes(SOLUTION.read_bytes())

        def once(*arguments: object) -> float:
            start = time.perf_counter()
            call(JUDGE, *arguments, JUDGE_HOME=homes["many"])
            return time.perf_counter() - start

        print(f"importing {count:,} problems: {once('problem', 'import', 'clone'):.1f} s")
        first, second = once("list"), once("list")
        report("first list, to the second", f"{first:.2f} s, {second:.2f} s", first / second)
        commands: dict[str, tuple[tuple[object, ...], int, float]] = {
            "submit by id": (("submit", "cctv", SOLUTION), 0, 1.1),
            "submit by number": (("submit", "15683", SOLUTION), 0, 1.1),
            "submit by path": (("submit", by_path), 0, 1.1),
            "list": (("list",), 0, 0),
            "list --search": (("list", "--search", "100"), 0, 0),
            "plugins": (("plugins",), 0, 0),
            "a mistyped name": (("show", "cctw"), 2, 0),
        }
        for work, (arguments, code, at_most) in commands.items():
            run = partial(call, JUDGE, *arguments, codes=(code,))
            contenders = {name: partial(run, JUDGE_HOME=home) for name, home in homes.items()}
            seconds = in_turns(contenders, rounds)
            figures = f"{seconds['many']:.2f} s with {count:,}, {seconds['none']:.2f} s with none"
            report(work, figures, seconds["many"] / seconds["none"], at_most=at_most)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=7000)
    parser.add_argument("--rounds", type=int, default=9)
    main(**vars(parser.parse_args()))
