"""Handing a page to the user."""

from collections.abc import Callable
from pathlib import Path

from judge.cli import output
from judge.pages.saving import passing_page, write_page
from judge.text import tr


def deliver(
    html: str, file: Path | None, name: str, open_it: bool, say: Callable[[str], None] = output.say
) -> None:
    """With no `file`, it goes into the cache under `name`."""
    path = write_page(file or passing_page(name), html)
    say(tr(f"Wrote {path}", f"만든 파일: {path}"))
    if open_it:
        import webbrowser

        if not webbrowser.open(path.absolute().as_uri()):
            advice = tr(
                "No browser could be started. Open that file in one.",
                "브라우저를 열지 못했습니다. 위 파일을 직접 열어 주세요.",
            )
            output.warn([advice])
