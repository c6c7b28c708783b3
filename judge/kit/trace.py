"""Pictures of a reference solution at work.

`Problem.solve` describes each step like this, which costs one call when nobody is watching::

    if trace.step():
        trace.show(Text("Roll east", "동쪽으로 굴립니다"), Board(grid), values={"top": top})
"""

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


@dataclass(frozen=True)
class Frame:
    step: int
    caption: str
    panels: tuple[Panel, ...]
    values: tuple[tuple[str, str], ...]


class Trace:
    """Records frames. ``Trace()`` records nothing, and is false."""

    def __init__(
        self, *, frames: int = 0, first: int = 1, window: int = 25, cells: int = 200_000
    ) -> None:
        self._room, self._first, self._window, self._cells = frames, first, window, cells
        self.frames: list[Frame] = []
        self.steps = 0
        """How many steps the solution took, recorded or not."""

    def __bool__(self) -> bool:
        """Whether anyone is watching: for work that only a trace needs, such as a replay."""
        return self._room > 0

    def step(self) -> bool:
        """Count a step, and say whether to `show` it."""
        self.steps += 1
        return len(self.frames) < self._room and self.steps >= self._first and self._cells > 0

    def show(
        self,
        caption: Text | str,
        *boards: Board,
        values: Mapping[Text, object] | Mapping[str, object] | None = None,
    ) -> None:
        """Record the current step. The boards are copied, so they may change afterwards."""
        if len(self.frames) >= self._room:
            return
        panels = tuple(_snapshot(board, self._window) for board in boards)
        self._cells -= sum(len(row) for panel in panels for row in panel.cells)
        shown = tuple((str(name), str(value)) for name, value in (values or {}).items())
        self.frames.append(Frame(self.steps, str(caption), panels, shown))


def _snapshot(board: Board, window: int) -> Panel:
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
