"""What each further test costs, against a bare spawn and wait of the same static program.

python benchmarks/spawn.py [--rounds 15] [--runs 200] [--backend linux]
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import repeat
from pathlib import Path

from judge.sandbox import open_runner
from judge.sandbox.api import Budget, Command, Runner

assert sys.platform != "win32"

TARGET = 2.5
SOURCE = """
#include <stdio.h>
int main(void) { int a, b; return scanf("%d %d", &a, &b) != 2 || printf("%d\\n", a + b) < 0; }
"""
INPUT, OUTPUT = b"1 2\n", b"3\n"


def build(folder: Path) -> Path:
    program = folder / "sum"
    flags = ["-O2", *(["-static"] if sys.platform == "linux" else [])]
    subprocess.run(["cc", *flags, "-xc", "-", "-o", program], input=SOURCE.encode(), check=True)
    return program


def bare_ms(program: Path, runs: int) -> float:
    """The floor: no limits, no measuring, and the output thrown away."""
    with tempfile.TemporaryFile() as stdin, Path(os.devnull).open("wb") as stdout:
        os.write(stdin.fileno(), INPUT)
        moves = [(os.POSIX_SPAWN_DUP2, file.fileno(), n) for n, file in enumerate((stdin, stdout))]
        started = time.perf_counter()
        for _ in range(runs):
            os.lseek(stdin.fileno(), 0, os.SEEK_SET)
            pid = os.posix_spawn(program, (program,), {}, file_actions=moves)
            if os.waitpid(pid, 0)[1]:
                sys.exit("The program failed.")
        return (time.perf_counter() - started) * 1000 / runs


def judged_ms(runner: Runner, command: Command, runs: int) -> float:
    started = time.perf_counter()
    for outcome in runner.map(command, repeat(INPUT, runs)):
        if outcome.stdout != OUTPUT:
            sys.exit(f"The program failed: {outcome}")
    return (time.perf_counter() - started) * 1000 / runs


def start_up_ms(backend: str | None, command: Command) -> float:
    started = time.perf_counter()
    with open_runner(1, backend) as runner:
        judged_ms(runner, command, 1)
    return (time.perf_counter() - started) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--backend")
    options = parser.parse_args()
    if not shutil.which("cc"):
        sys.exit("This benchmark needs a C compiler named cc.")
    with tempfile.TemporaryDirectory() as folder, open_runner(1, options.backend) as runner:
        program = build(Path(folder))
        command = Command((str(program),), Budget(cpu_seconds=1, memory_mb=512, wall_seconds=5))
        judged_ms(runner, command, 10)
        pairs = [
            (bare_ms(program, options.runs), judged_ms(runner, command, options.runs))
            for _ in range(options.rounds)
        ]
        start_up = statistics.median(start_up_ms(options.backend, command) for _ in pairs)
        enforced = ", ".join(each.id for each in runner.protections() if each.enforced)
    ratios = sorted(judged / bare for bare, judged in pairs)
    print(f"Back end {runner.name}, one job, enforcing: {enforced}")
    print(f"Medians of {options.rounds} alternating rounds of {options.runs} runs")
    print(f"  bare spawn and wait   {statistics.median(bare for bare, _ in pairs):6.2f} ms")
    print(f"  each further test     {statistics.median(judged for _, judged in pairs):6.2f} ms")
    print(
        f"  ratio                 {statistics.median(ratios):6.2f}    "
        f"({ratios[0]:.2f} to {ratios[-1]:.2f}; the target is at most {TARGET})"
    )
    print(f"  open, one test, close {start_up:6.1f} ms")


if __name__ == "__main__":
    main()
