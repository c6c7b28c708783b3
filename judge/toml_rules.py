"""Checking a table from a TOML file, key by key."""

from collections.abc import Callable, Iterable
from typing import Any

from judge.text import Text, tr

Rule = tuple[Callable[[Any], bool], Text]
"""Whether a value will do, and what is wanted, to follow "must be"."""


def whole_number(low: int, high: int) -> Rule:
    wanted = Text(f"a whole number from {low} to {high}", f"{low} 이상 {high} 이하의 정수")
    return lambda value: type(value) is int and low <= value <= high, wanted


def checked(
    table: dict[str, Any], rules: dict[str, Rule], where: str, *required: str
) -> dict[str, Any]:
    """The table, with its lists as tuples. Raises `ValueError`, naming the key after `where`."""
    for key, value in table.items():
        if key not in rules:
            raise ValueError(unknown_key(where + key, rules))
        holds, wanted = rules[key]
        if not holds(value):
            raise ValueError(
                tr(
                    f"{where}{key} must be {wanted}, found {value!r}.",
                    f"{where}{key}: {wanted} 값이 필요한데 {value!r}입니다.",
                )
            )
    for key in required:
        if key not in table:
            raise ValueError(tr(f"{where}{key} is missing.", f"{where}{key} 항목이 없습니다."))
    return {key: tuple(v) if isinstance(v, list) else v for key, v in table.items()}


def unknown_key(key: str, keys: Iterable[str]) -> str:
    known = ", ".join(keys)
    return tr(
        f"{key} is not a key. The keys are: {known}.",
        f"{key}: 없는 항목입니다. 쓸 수 있는 항목: {known}",
    )
