"""The steps of a problem's rules, and the true state after each, for ``trace`` and ``why``."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Generic, TypeVarTuple

from judge.kit.boards import Board
from judge.text import Text

Ts = TypeVarTuple("Ts")

Value = int | str | None
"""A number or one character. A bool says only whether a cell is filled; None, nothing at all."""


@dataclass(frozen=True)
class State:
    """Something that a solution would keep in a variable, in the coding that people use."""

    name: Text | str
    """The same at every step that gives it."""
    value: int | Sequence[Value] | Sequence[Sequence[Value]]
    """A number, a row or a grid."""
    _: KW_ONLY
    base: int = 1
    """The statement's number for the first row and column."""

    @property
    def cells(self) -> dict[tuple[int, ...], int | str]:
        """The values that are not None, by their indices from 0."""
        return dict(_cells(self.value, ()))

    def copied(self) -> "State":
        return replace(self, value=_copied(self.value, self.name, 2))  # type: ignore[arg-type]


@dataclass(frozen=True)
class Scene:
    """The reference's state after a step: drawn for a reader, and raw for a comparison."""

    boards: Sequence[Board] = ()
    _: KW_ONLY
    values: Mapping[Text, object] | Mapping[str, object] | None = None
    """Shown beside the boards."""
    states: Sequence[State] = ()
    """Looked for among a solution's variables."""
    touches: Iterable[Hashable] = ()
    """What a command changes or asks about, to tie a wrong answer to earlier commands."""
    caption: Text | str = ""
    """Goes before the step's, where the wording depends on what happened."""


@dataclass(frozen=True)
class Step(Generic[*Ts]):
    """One step of the rules, which `solve` reports with `Trace.after`."""

    id: str
    caption: Text | str
    """With names in braces: ``"Second {second}: the dust spreads"``."""
    _: KW_ONLY
    rule: Text | str
    """What the step must do, in a sentence or two."""
    scene: Callable[[*Ts], Scene] = field(compare=False)
    """Called only when someone is watching. It must change nothing."""
    prints: int = 0
    """The lines that it adds to the answer, in a problem of commands."""


@dataclass(frozen=True)
class Rule:
    """A rule that is easy to miss and that only some inputs bring into play: see `Trace.rule`."""

    id: str
    text: Text | str


def _cells(value: object, at: tuple[int, ...]) -> Iterable[tuple[tuple[int, ...], int | str]]:
    if isinstance(value, int) or (isinstance(value, str) and at and len(value) == 1):
        yield at, value
    elif isinstance(value, Sequence):
        for index, item in enumerate(value):
            yield from _cells(item, (*at, index))


def _copied(value: object, name: Text | str, depth: int) -> object:
    if value is None or isinstance(value, int) or (isinstance(value, str) and len(value) == 1):
        return value
    if not depth or not isinstance(value, Sequence):
        raise TypeError(f"state '{name}' must hold whole numbers or characters, not {value!r}")
    return tuple(_copied(item, name, depth - 1) for item in value)
