"""Asking each plugin for its importers or exporters, so that a broken one harms no other."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Protocol, TypeVar

from judge.errors import RequestError
from judge.guard import PluginError, plugin_call, untimed
from judge.kit import Exporter, Importer, InvalidInput
from judge.plugins.registry import Registry

BUILT_IN = "interchange"
Kind = TypeVar("Kind", Importer, Exporter)


class OnProgress(Protocol):
    def __call__(self, label: str, done: int | None = None, total: int | None = None) -> None: ...


def offered(
    registry: Registry, hook: str, kind: type[Kind], seconds: float, faults: list[PluginError]
) -> Iterator[tuple[str, Kind]]:
    """Each with its plugin's name. A plugin that fails goes to `faults` instead."""
    for plugin, call, _ in registry.implementing(hook):
        try:
            with plugin_call(plugin, hook, seconds):
                found = [each for result in call() for each in result]
                if not all(isinstance(each, kind) for each in found):
                    raise TypeError(f"expected a list of {kind.__name__}, got {found!r}")
        except PluginError as error:
            faults.append(error)
        else:
            yield from ((plugin, each) for each in found)


@contextmanager
def format_call(plugin: str, name: str, seconds: float) -> Iterator[None]:
    """A refusal is the request's fault. Our own formats take as long as a large problem needs."""
    clock = untimed() if plugin == BUILT_IN else nullcontext()
    try:
        with plugin_call(plugin, name, seconds, may_refuse=True), clock:
            yield
    except InvalidInput as error:
        raise RequestError(str(error)) from None
