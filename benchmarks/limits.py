"""Whether every run starts with its limits in force, on a machine overloaded on purpose.

python -m benchmarks.limits [--runs 2000] [--load 4] [--backend linux]
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from judge.sandbox import open_runner
from judge.sandbox.api import Budget, Command

assert sys.platform != "win32"

WORKERS = 8
LOAD_SECONDS = 120
OWN_TASKS = resource.getrlimit(resource.RLIMIT_NPROC)[0]
REPORT = "ulimit -s; ulimit -t; ulimit -f; ulimit -c; ulimit -u || ulimit -p"
LIMITS = ("stack", "CPU time", "file size", "core size", "processes")


@contextmanager
def overloaded(processes: int) -> Iterator[None]:
    spin = f"import time\nend = time.time() + {LOAD_SECONDS}\nwhile time.time() < end: pass"
    load = [subprocess.Popen([sys.executable, "-Sc", spin]) for _ in range(processes)]
    try:
        yield
    finally:
        for process in load:
            process.kill()
            process.wait()


def lost_limits(backend: str | None, numbers: range) -> Counter[str]:
    """Each run has a budget of its own, so that no earlier run's launcher can serve it."""
    lost: Counter[str] = Counter()
    with open_runner(1, backend) as runner:
        for number in numbers:
            stack_mb, seconds = 16 + number % 40, 1 + number
            budget = Budget(seconds, memory_mb=64, wall_seconds=30, stack_mb=stack_mb)
            *seen, tasks = runner.run(Command(("/bin/sh", "-c", REPORT), budget)).stdout.split()
            wanted = (stack_mb << 10, 4 * seconds + 5, (64 << 20) // 512, 0)
            lost.update(
                name
                for name, value, limit in zip(LIMITS[:-1], seen, wanted, strict=True)
                if value != b"%d" % limit
            )
            # It follows the machine's count of tasks, so all that is known is that it is not ours.
            if runner.name == "linux" and tasks in (b"unlimited", b"%d" % OWN_TASKS):
                lost["processes"] += 1
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--load", type=int, default=4, help="busy processes")
    parser.add_argument("--backend")
    options = parser.parse_args()
    started = time.monotonic()
    shares = [range(first, options.runs, WORKERS) for first in range(WORKERS)]
    with overloaded(options.load), ThreadPoolExecutor(WORKERS) as pool:
        counts = list(pool.map(lost_limits, [options.backend] * WORKERS, shares))
    lost = sum(counts, Counter[str]())
    print(
        f"{options.runs} runs in {time.monotonic() - started:.0f} s, {WORKERS} at once, "
        f"beside {options.load} busy processes on {os.cpu_count()} cores"
    )
    for name in LIMITS:
        print(f"  {name:10} not in force in {lost[name]}")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
