"""A caller's mistake is refused at the door, before it can pass for the judge's or a plugin's."""

import inspect
import math
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

from judge.errors import RequestError
from judge.text import Text, tr

C = TypeVar("C", bound=type)

_RANGES: dict[str, tuple[float, float]] = {
    "size": (0.0, 1.0),
    "tolerance": (0.0, 1.0),
    "seconds": (0.0, math.inf),
    "time_limit": (0.01, 3600),
    "memory_limit": (1, 1_000_000),
    "minutes": (1, 100_000),
    "jobs": (1, 256),
    **dict.fromkeys(("count", "limit", "first", "steps", "window"), (1, math.inf)),
}
"""An argument means the same in every call. Its lowest value says whether it must be whole."""
_WHOLE = ("seed", "submission", "case", "after", "old", "new")
_CHOICES = {"order": ("study", "id", "exam"), "status": ("new", "tried", "solved", "unsolved")}
_NAMES = ("problem", "problems", "names")
_LISTS = ("tags", "verdicts", "vectors", "ids")


def checking_arguments(cls: C) -> C:
    for name, method in list(vars(cls).items()):
        if inspect.isfunction(method) and (name == "__init__" or not name.startswith("_")):
            setattr(cls, name, _checking(method))
    return cls


def only_one(sources: dict[str, object]) -> None:
    if len(given := [name for name, value in sources.items() if value is not None]) > 1:
        one, other, *_ = given
        raise RequestError(
            tr(f"Give {one} or {other}, not both.", f"함께 쓸 수 없습니다: {one}, {other}")
        )


def _checking(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def call(*values: object, **options: object) -> object:
        bound = inspect.signature(method).bind(*values, **options)
        for name, value in bound.arguments.items():
            if bound.signature.parameters[name].kind is inspect.Parameter.VAR_POSITIONAL:
                bound.arguments[name] = tuple(_checked(name, each) for each in value)
            elif name in _LISTS and isinstance(value, str | int | Path):
                bound.arguments[name] = (value,)
            elif value is not None:
                bound.arguments[name] = _checked(name, value)
        return method(*bound.args, **bound.kwargs)

    return call


def _checked(name: str, value: Any) -> object:
    if name in _NAMES:
        return str(value)  # It may be a problem's number, or its folder.
    if wanted := _fault(name, value):
        raise RequestError(
            tr(
                f"{name} must be {wanted.en}, not {value!r}.",
                f"{name}: {wanted.ko} 합니다(받은 값: {value!r}).",
            )
        )
    return value


def _fault(name: str, value: Any) -> Text | None:
    """What the value should have been."""
    low, high = _RANGES.get(name, (None, math.inf))
    if (name in _WHOLE or isinstance(low, int)) and not isinstance(value, int):
        return Text("a whole number", "정수여야")
    if low is not None and not (isinstance(value, int | float) and low <= value <= high):
        if high == math.inf:
            return Text(f"at least {low:g}", f"{low:g} 이상의 수여야")
        return Text(f"from {low:g} to {high:,.0f}", f"{low:g}부터 {high:,.0f}까지의 수여야")
    if name in _CHOICES and value not in _CHOICES[name]:
        choices = ", ".join(_CHOICES[name])
        return Text(f"one of {choices}", f"{choices} 중 하나여야")
    if name in ("input", "inputs") and not isinstance(value, Path | str | bytes):
        return Text("a Path, str or bytes", "Path, str, bytes 중 하나여야")
    return None
