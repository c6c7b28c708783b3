"""Running a command under limits and measuring it, with one back end for each platform."""

import os
import sys

from judge.errors import RequestError
from judge.sandbox.api import Runner
from judge.text import tr

__all__ = ["BACKENDS", "open_runner"]

if sys.platform == "win32":
    BACKENDS = ["windows"]
elif sys.platform == "linux":
    BACKENDS = ["linux", "posix"]
else:
    BACKENDS = ["posix"]


def open_runner(jobs: int, backend: str | None = None) -> Runner:
    """A runner of up to ``jobs`` runs at once. It returns before its first worker is ready."""
    name = backend or os.environ.get("JUDGE_BACKEND") or BACKENDS[0]
    if name not in BACKENDS:
        choices = ", ".join(BACKENDS)
        raise RequestError(
            tr(
                f"No process back end '{name}' on this system. Set JUDGE_BACKEND to: {choices}",
                f"이 시스템에서는 '{name}' 실행 방식을 쓸 수 없습니다. "
                f"JUDGE_BACKEND에 쓸 수 있는 값: {choices}",
            )
        )
    if sys.platform == "win32":
        from judge.sandbox.windows.runner import WindowsRunner

        return WindowsRunner(max(1, jobs))
    else:  # noqa: RET505 - mypy skips only a whole branch for another platform
        from judge.sandbox.unix import UnixRunner

        return UnixRunner(name, max(1, jobs))
