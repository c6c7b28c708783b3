"""Printing: results to stdout, and everything else to stderr."""

import json
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from judge.text import tr

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text


def show(*items: "RenderableType") -> None:
    from judge.cli.views.terminal import console, trimmed

    for item in items:
        console().print(trimmed(item), crop=False)


def show_lines(lines: "Iterable[Text]") -> None:
    """Many lines that are already laid out."""
    from rich.text import Text

    from judge.cli.views.terminal import console

    if console().color_system:
        console().print(Text("\n").join(lines), soft_wrap=True)
    else:
        print("\n".join(line.plain for line in lines))


def say(message: str, style: str = "") -> None:
    """A line on stdout, left unwrapped so that a path or command in it can be copied."""
    from judge.cli.views.terminal import console, text

    console().print(text(message, style), soft_wrap=True)


def tell(message: str, style: str = "dim") -> None:
    """A remark on stderr."""
    from judge.cli.views.terminal import console, text

    console(stderr=True).print(text(message, style), soft_wrap=True)


def warn(messages: Iterable[str]) -> None:
    for message in messages:
        tell(f"{tr('Warning', '주의')}: {message}", "yellow")


def write_bytes(data: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(data)


def write_json(value: object) -> None:
    """One line in a pipe, so that ``--watch`` gives a line for each result."""
    text = json.dumps(value, ensure_ascii=False, indent=2 if sys.stdout.isatty() else None) + "\n"
    # JSON leaves DEL and the C1 controls bare, and a terminal would act on them.
    if not text.isascii():
        text = text.translate({code: f"\\u{code:04x}" for code in range(0x7F, 0xA0)})
    write_bytes(text.encode(errors="backslashreplace"))
