"""One right solution to cctv in each language, and how a peer builds and runs it."""

import os
import shlex
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.harness import JUDGE, ROOT, call

_PYTHON = shutil.which("python3", path=os.defpath) or os.path.realpath(sys.executable)
"""Both sides get the same one, and the system's has no packages that slow its start."""


@dataclass(frozen=True)
class Solution:
    file: str
    language: str
    run: str
    build: str = ""
    addition: str = ""
    """A harmless line with a number in it, to edit the file with."""

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.file, "--lang", self.language

    def compile(self) -> None:
        if self.build:
            call(*self.build.split())

    def edit(self, number: int) -> None:
        text = (ROOT / "submissions" / "examples" / self.file).read_text(encoding="utf-8")
        Path(self.file).write_text(text + self.addition % number, encoding="utf-8")


SOLUTIONS = {
    "C++": Solution(
        "cctv.cpp",
        "cpp",
        "./solution",
        "g++ -O2 -Wall -std=gnu++17 -static cctv.cpp -o solution -lm",
        "int edit = %d;\n",
    ),
    "Python": Solution("cctv.py", "python", shlex.join([_PYTHON, "-s", "cctv.py"])),
    "PyPy": Solution("cctv.py", "pypy", "pypy3 cctv.py"),
    "Java": Solution(
        "cctv.java", "java", "java Main", "javac cctv.java", "class Edit { int number = %d; }\n"
    ),
}


def lay_out(folder: Path) -> None:
    """Build each in the current folder, and let the judge do all that it does only once."""
    (folder / "home").mkdir()
    (folder / "home" / "config.toml").write_text(f"[toolchains]\npython3 = '{_PYTHON}'")
    for solution in SOLUTIONS.values():
        shutil.copy(ROOT / "submissions" / "examples" / solution.file, folder)
        solution.compile()
        call(JUDGE, "submit", "cctv", *solution.arguments)
    speedups, give_up = folder / "home" / "cache" / "speedups", time.monotonic() + 120
    while any(speedups.glob(".*")):
        if time.monotonic() > give_up:
            raise SystemExit("The precompiled header or the class archive was not built.")
        time.sleep(0.5)
