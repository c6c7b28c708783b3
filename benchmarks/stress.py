"""Cases a second: ``judge stress`` against ``oj generate-input --hack``.

Both try the same right C++ solution to cctv, on inputs of one generator at one size. oj is given
every advantage: the inputs are made beforehand and served by a bare Python script, and its
reference is the compiled solution itself.
"""

import json
import shlex
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.harness import JUDGE, call, report, scratch
from benchmarks.peers import peer
from benchmarks.speed import COMPILE, SOLUTION, wait_for_precompiled_header

SIZE, SECONDS, ROUNDS = 0.5, 6, 3
GENERATOR = """import os
with open("served", "a") as served: served.write(".")
print(open(f"inputs/{os.getpid() % 500 + 1:03}.in").read(), end="")
"""


def ours(*options: object) -> float:
    start = time.perf_counter()
    search = ("--size", SIZE, "--seconds", SECONDS, "--seed", 1, "--json", *options)
    tried: int = json.loads(call(JUDGE, "stress", "cctv.cpp", *search))["cases_tried"]
    return tried / (time.perf_counter() - start)


def theirs(oj: Path) -> float:
    Path("served").write_text("")
    hack = ("--hack-actual", "./solution", "--hack-expected", "./solution")
    generator = shlex.join([sys.executable, "-S", "generate.py"])
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        [oj, "generate-input", *hack, generator, "1"], stdout=quiet, stderr=quiet
    )
    time.sleep(SECONDS)
    tried = len(Path("served").read_text())
    process.send_signal(signal.SIGTERM)
    process.wait()
    return tried / SECONDS


def main() -> None:
    oj = peer("oj")
    with scratch() as folder:
        Path("cctv.cpp").write_text(SOLUTION, encoding="utf-8")
        Path("generate.py").write_text(GENERATOR)
        call(*COMPILE)
        call(JUDGE, "gen", "cctv", "--count", 500, "--seed", 1, "--size", SIZE, "--out", "inputs")
        call(JUDGE, "run", "cctv.cpp")
        wait_for_precompiled_header(folder / "home")
        rounds = [(ours(), ours("--jobs", 1), theirs(oj)) for _ in range(ROUNDS)]
        parallel, serial, other = map(statistics.median, zip(*rounds, strict=True))
        report("stress", f"judge {parallel:.0f}/s, oj {other:.0f}/s", parallel / other, at_least=6)
        report("stress", f"one job {serial:.0f}/s, oj {other:.0f}/s", serial / other)


if __name__ == "__main__":
    main()
