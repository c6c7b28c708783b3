"""A record of a reference solution at work.

`Problem.solve` reports each step in one line, which costs one call when nobody is watching::

    trace.after(SPREAD, dust, second=second)
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any

from judge.kit.boards import Board, Panel, snapshot
from judge.kit.steps import Rule, State, Step, Ts
from judge.text import Text


@dataclass(frozen=True)
class Frame:
    step: int
    caption: str
    panels: tuple[Panel, ...]
    values: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Moment:
    """What `Trace.after` keeps of a step beside its picture."""

    frame: Frame
    step: Step[*tuple[Any, ...]]
    states: tuple[State, ...]
    touches: frozenset[Hashable]
    printed: int
    """The lines of the answer so far, this step's included."""


class Trace:
    """Records frames. ``Trace()`` records nothing, and is false."""

    def __init__(
        self,
        *,
        frames: int = 0,
        first: int = 1,
        window: int = 25,
        cells: int = 200_000,
        raw: bool = False,
    ) -> None:
        self._room, self._first, self._window, self._cells = frames, first, window, cells
        self.frames: list[Frame] = []
        self.steps = 0
        """How many steps the solution took, recorded or not."""
        self.moments: list[Moment] = []
        """Kept only if `raw` is asked for."""
        self.rules: dict[Rule, None] = {}
        """Those that came into play, in order."""
        self._raw, self._printed = raw, 0

    def __bool__(self) -> bool:
        """Whether anyone is watching: for work that only a trace needs, such as a replay."""
        return self._room > 0

    def after(self, step: Step[*Ts], /, *state: *Ts, **words: object) -> None:
        """Report a finished step. `state` goes to its scene, and `words` into its caption."""
        self._printed += step.prints
        if self.step():
            scene = step.scene(*state)
            caption = str(scene.caption or step.caption).format(**words)
            self.show(caption, *scene.boards, values=scene.values)
            if self._raw:
                states, touches = tuple(map(State.copied, scene.states)), frozenset(scene.touches)
                self.moments.append(Moment(self.frames[-1], step, states, touches, self._printed))

    def rule(self, rule: Rule, /, when: object = True) -> None:
        """Note that a rule which is easy to miss decided something, if `when` is true."""
        if when and self._room:
            self.rules[rule] = None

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
        panels = tuple(snapshot(board, self._window) for board in boards)
        self._cells -= sum(len(row) for panel in panels for row in panel.cells)
        shown = tuple((str(name), str(value)) for name, value in (values or {}).items())
        self.frames.append(Frame(self.steps, str(caption), panels, shown))
