"""Grids, as a trace draws them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from judge.text import Text


class Tone(Enum):
    """A cell's colour. A pipe shows no colours, so the cell's text must be enough alone."""

    PLAIN = "plain"
    FAINT = "faint"
    DARK = "dark"
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    CYAN = "cyan"
    BLUE = "blue"
    PURPLE = "purple"


class Look(NamedTuple):
    """How a cell is drawn."""

    text: str
    tone: Tone = Tone.PLAIN


Legend = Mapping[Any, Look | Tone] | Callable[[Any], Look | Tone]
"""From a cell's value to its look; a bare tone keeps the value as the text."""


@dataclass(frozen=True)
class Board:
    """A grid to draw. Rows may differ in length, and a cell that is None is left out."""

    rows: Sequence[Sequence[Any]]
    legend: Legend | None = None
    marks: Mapping[tuple[int, int], Look | Tone] = field(default_factory=dict, kw_only=True)
    """Looks for single cells, by row and column from 0, that go over the legend's."""
    title: Text | str = field(default="", kw_only=True)
    focus: tuple[int, int] | None = field(default=None, kw_only=True)
    """The cell to keep in view when a large grid is cropped; by default, the first mark."""
    base: int | None = field(default=0, kw_only=True)
    """The number of the first row and column, or None to draw no numbers."""


@dataclass(frozen=True)
class Panel:
    """A `Board` as it was at one step, cropped to a window."""

    cells: tuple[tuple[Look | None, ...], ...]
    title: str = ""
    base: int | None = None
    origin: tuple[int, int] = (0, 0)
    """The row and column, from 0, of the window's first cell."""
    full_size: tuple[int, int] | None = None
    """The whole board's rows and columns, if it was cropped."""


def snapshot(board: Board, window: int) -> Panel:
    size = len(board.rows), max(map(len, board.rows), default=0)
    focus = board.focus or next(iter(board.marks), (0, 0))
    top, left = (
        max(0, min(at - window // 2, length - window))
        for at, length in zip(focus, size, strict=True)
    )
    cells = tuple(
        tuple(_look(board, r, c) for c in range(left, min(left + window, len(board.rows[r]))))
        for r in range(top, min(top + window, size[0]))
    )
    cropped = size if max(size) > window else None
    return Panel(cells, str(board.title), board.base, (top, left), cropped)


def _look(board: Board, r: int, c: int) -> Look | None:
    value = board.rows[r][c]
    look = None
    if value is not None:
        look = value if isinstance(value, Look) else Look(str(value))
        if callable(board.legend):
            look = _over(look, board.legend(value))
        elif board.legend:
            look = _over(look, board.legend.get(value))
    if mark := board.marks.get((r, c)):
        look = _over(look or Look(""), mark)
    return look


def _over(look: Look, style: Look | Tone | None) -> Look:
    return Look(look.text, style) if isinstance(style, Tone) else style or look
