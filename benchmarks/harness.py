"""Timing whole processes side by side, in a scratch folder with a home of its own."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
JUDGE = str(Path(sys.executable).with_name("judge"))


@contextmanager
def scratch() -> Iterator[Path]:
    """Work in a new folder, with ``JUDGE_HOME`` inside it."""
    with tempfile.TemporaryDirectory(prefix="judge-benchmark-") as name:
        os.environ.update(JUDGE_HOME=str(Path(name, "home")), JUDGE_LANG="en")
        # With this set, a Python program would be compiled anew in every run that is timed.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.chdir(name)
        try:
            yield Path(name)
        finally:
            os.chdir(ROOT)


def call(
    *command: object, codes: tuple[int, ...] = (0,), cwd: Path | None = None, **env: str
) -> str:
    """A command's stdout. Any other exit code than `codes` ends the benchmark."""
    done = subprocess.run(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        cwd=cwd,
        env={**os.environ, **env},
    )
    if done.returncode not in codes:
        sys.exit(f"{command} gave {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def in_turns(contenders: Mapping[str, Callable[[], object]], rounds: int = 9) -> dict[str, float]:
    """Median seconds. They take turns, so that a slow spell hits all alike; round one warms up."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, action in contenders.items():
            start = time.perf_counter()
            action()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(seconds[1:]) for name, seconds in times.items()}


def report(
    work: str, figures: str, ratio: float, *, at_least: float = 0, at_most: float = 0
) -> None:
    """One line: the figures, their ratio, and how it stands to its target if it has one."""
    line = f"{work}: {figures}: {ratio:.2f}x"
    if at_least or at_most:
        met = ratio >= at_least if at_least else ratio <= at_most
        bound = f"at least {at_least:g}" if at_least else f"at most {at_most:g}"
        line += f" (target: {bound}; {'met' if met else 'MISSED'})"
    print(line, flush=True)
