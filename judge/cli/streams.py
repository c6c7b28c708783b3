"""Standard streams that survive a narrow encoding and a reader that goes away."""

import codecs
import io
import os
import sys
from typing import Any, TextIO

_PLAIN = {
    "✓": "+", "✗": "x", "·": "-", "×": "x", "≤": "<=", "≥": ">=", "∈": "in", "…": "...", "•": "*",
    "─": "-", "━": "-", "│": "|", "›": ">", "—": "-", "–": "-", "−": "-",
    "\u2005": " ", "\u00a0": " ",
    "↑": "^", "↓": "v", "←": "<", "→": ">", "↗": "/", "↙": "/", "↖": "\\", "↘": "\\", "█": "#",
}  # fmt: skip


class _Tolerant(io.BufferedIOBase):
    """Drops output once the pipe is closed, so that the work is still finished and recorded."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, data: Any) -> int:
        try:
            self._stream.buffer.write(data)
            self._stream.buffer.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            # Windows reports a closed pipe as an invalid argument.
            if not isinstance(error, BrokenPipeError) and error.errno != 22:
                raise
        return len(data)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()


def _plain_stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(c, "?") for c in error.object[error.start : error.end]), error.end


def _wrapped(stream: TextIO | None) -> TextIO:
    if stream is None:
        return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123
    buffer: Any = _Tolerant(stream)
    return io.TextIOWrapper(buffer, stream.encoding, "judge-plain", line_buffering=True)


def prepare() -> None:
    codecs.register_error("judge-plain", _plain_stand_in)
    sys.stdout, sys.stderr = _wrapped(sys.stdout), _wrapped(sys.stderr)
    if not "한".encode(sys.stdout.encoding, errors="ignore"):
        os.environ["JUDGE_LANG"] = "en"
