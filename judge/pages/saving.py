"""Writing a page."""

from contextlib import suppress
from pathlib import Path

from judge import home
from judge.errors import RequestError
from judge.files import write_file
from judge.text import tr


def passing_page(name: str) -> Path:
    """Where to put a page that is only to be opened. It must outlast the command."""
    return home.cache_root() / "pages" / f"{name}.html"


def write_page(path: Path, html: str) -> Path:
    """A page replaces an earlier page, but never a solution or the history named by mistake."""
    start = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(64).lstrip().lower()
    if start and not start.startswith(b"<!doctype html"):
        raise RequestError(
            tr(
                f"{path} exists and is not an HTML page, so it was left alone. Name another file.",
                f"{path}: HTML이 아닌 파일이 이미 있어 그대로 두었습니다. 다른 파일을 지정하세요.",
            )
        )
    return write_file(path, html)
