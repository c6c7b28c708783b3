"""Judging again on each save."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from judge.api import RequestError
from judge.cli import output
from judge.text import tr

_SETTLING_MS = 20
"""A save is over once the folder has been quiet for this long."""


def on_each_save(file: Path, action: Callable[[], int]) -> NoReturn:
    """Act now, and again whenever the file's content changes, until Ctrl-C."""
    from watchfiles import watch

    def content() -> bytes | None:
        try:
            return file.read_bytes() or None  # Editors empty or remove a file while they save it.
        except OSError:
            return None

    seen, code = content(), action()
    # The folder is watched, as a save often replaces the file. The timeout catches a save that
    # came while the last one was being judged.
    changes = watch(
        file.absolute().parent,
        recursive=False,
        step=_SETTLING_MS,
        rust_timeout=500,
        yield_on_timeout=True,
    )
    while code != 130:
        output.tell(
            tr(f"Watching {file}. Ctrl-C stops.", f"{file} 저장을 기다립니다. Ctrl-C로 끝냅니다.")
        )
        seen = next(now for _ in changes if (now := content()) not in (None, seen))
        try:
            code = action()
        except RequestError as error:
            output.tell(f"{tr('Error', '오류')}: {error}", "red")
    raise KeyboardInterrupt
