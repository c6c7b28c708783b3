"""Runs program.pyz, which needs Python 3.11 or later. This file runs on any Python 3."""

import os
import sys

NAMES = ("python3", "python3.14", "python3.13", "python3.12", "python3.11")
PROBE = "import sys; assert sys.version_info >= (3, 11); print(sys.executable)"


def recent_python() -> str:
    """A contest system's Python is often an old PyPy, with a recent CPython installed beside it."""
    if tuple(sys.version_info) >= (3, 11):
        return sys.executable
    import subprocess

    # The system's folders go first: a version manager's shim takes longer than most solutions.
    for folder in ["/usr/bin", "/usr/local/bin", *os.get_exec_path()]:
        for path in (folder + os.sep + name for name in NAMES):
            if os.access(path, os.X_OK):
                done = subprocess.run([path, "-Sc", PROBE], input=b"", capture_output=True)
                if done.returncode == 0:
                    return os.fsdecode(done.stdout.strip())
    sys.exit("This program needs Python 3.11 or later, and there is none on PATH.")


def start(role: str) -> None:
    program = os.path.join(os.path.dirname(__file__), "program.pyz")  # noqa: PTH118, PTH120 (pathlib is slow to import)
    python, sys.argv[:1] = recent_python(), [program, role]
    if python != sys.executable:
        os.execv(python, [python, *sys.argv])
    # In this process: a sandbox may forbid starting another, and Windows cannot replace one.
    import runpy

    runpy.run_path(program, run_name="__main__")


if __name__ == "__main__":
    if sys.argv[1:] == ["locate"]:
        print(recent_python())
    else:
        start("solve")
