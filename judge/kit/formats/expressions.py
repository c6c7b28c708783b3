"""Bounds and lengths that depend on earlier values, such as ``"2*n"``."""

from functools import cache
from types import CodeType
from typing import Any

Amount = int | str
"""A number, or Python arithmetic over the names of earlier values, with ``min`` and ``max``."""

Values = dict[str, Any]

_FUNCTIONS = {"min": min, "max": max}
_GLOBALS = {"__builtins__": _FUNCTIONS}


@cache
def _compiled(expression: str) -> CodeType:
    return compile(expression, "<format>", "eval")


def evaluate(amount: Amount, scope: Values) -> int:
    if isinstance(amount, int):
        return amount
    value: int = scope[amount] if amount in scope else eval(_compiled(amount), _GLOBALS, scope)
    return value


def names_in(*amounts: Amount) -> set[str]:
    used = {name for a in amounts if isinstance(a, str) for name in _compiled(a).co_names}
    return used - _FUNCTIONS.keys()


def show(amount: Amount) -> str:
    if isinstance(amount, int):
        return f"{amount:,}" if abs(amount) >= 10_000 else str(amount)
    return amount.replace("**", "^").replace("//", "/").replace("*", "×")
