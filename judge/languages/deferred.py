"""Naming a language's function without importing it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def deferred(module: str, function: str) -> Callable[..., Any]:
    """The function of that name in a module of `support`, which is imported at the first call."""

    def call(*args: object) -> Any:
        return getattr(import_module(f"{__package__}.{module}"), function)(*args)

    return call
