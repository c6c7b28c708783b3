"""Results as JSON holds them. Programs depend on their fields: add to them, never change them."""

from collections.abc import Iterable
from dataclasses import is_dataclass
from datetime import date, datetime
from pathlib import PurePath
from typing import Any, TypeVar

from judge.text import Text

Row = TypeVar("Row")


class Rows(list[Row]):
    """A list of results, with the warnings that came up on the way."""

    def __init__(
        self, rows: Iterable[Row] = (), warnings: Iterable[str] = (), interrupted: bool = False
    ) -> None:
        super().__init__(rows)
        self.warnings, self.interrupted = list(warnings), interrupted

    def to_json(self) -> list[Any]:
        return [plain(row) for row in self]


class EveryField:
    """For a dataclass whose JSON is all of its fields."""

    def to_json(self) -> dict[str, Any]:
        return json_of(self, **vars(self))


def json_of(result: object, names: str = "", /, **more: object) -> dict[str, Any]:
    """The attributes of these names, and then `more`."""
    values = {name: getattr(result, name) for name in names.split()} | more
    return {name: plain(value) for name, value in values.items()}


def plain(value: Any) -> Any:
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, datetime):
        return value.astimezone().isoformat(timespec="seconds")
    if isinstance(value, str | Text | date | PurePath):
        return str(value)
    if hasattr(value, "to_json"):
        return value.to_json()
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    return plain(vars(value)) if is_dataclass(value) else [plain(each) for each in value]
