"""The judge's own peak memory with ten times the tests, and against endless output."""

import contextlib
import subprocess
import time
from pathlib import Path

import psutil

from benchmarks.harness import JUDGE, call, report, scratch

QUIET = '#include <stdio.h>\nint main(void) { puts("0"); }\n'
ENDLESS = '#include <stdio.h>\nint main(void) { for (;;) puts("0123456789"); }\n'


def peak_mb(*arguments: object) -> float:
    """The sum of the resident peaks of the judge and its Python workers. Linux only."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([JUDGE, *map(str, arguments)], stdout=quiet, stderr=quiet)
    peaks: dict[int, int] = {}
    while process.poll() is None:
        with contextlib.suppress(psutil.Error, OSError, IndexError):
            judge = psutil.Process(process.pid)
            for each in (judge, *judge.children()):
                status = Path(f"/proc/{each.pid}/status").read_text()
                peaks[each.pid] = int(status.split("VmHWM:")[1].split()[0])
        time.sleep(0.002)
    return sum(peaks.values()) / 1024


def main() -> None:
    with scratch():
        Path("quiet.c").write_text(QUIET)
        Path("endless.c").write_text(ENDLESS)
        for count in (200, 2000):
            Path(str(count)).mkdir()
            for number in range(count):
                Path(f"{count}/{number}.in").write_text("1 2 3\n" * 2000)
                Path(f"{count}/{number}.ans").write_text("0\n")
        for program in ("quiet.c", "endless.c"):
            call(JUDGE, "run", program, "--tests", 200, codes=(0, 1))
        usual = peak_mb("run", "quiet.c", "--tests", 200)
        others = {
            "2,000 tests": peak_mb("run", "quiet.c", "--tests", 2000),
            "endless output": peak_mb("run", "endless.c", "--tests", 200, "--all"),
        }
        for work, peak in others.items():
            report(
                work, f"{peak:.1f} MB, against {usual:.1f} MB for 200", peak / usual, at_most=1.5
            )


if __name__ == "__main__":
    main()
