"""What passes between an engine and its caller."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from queue import Queue
from typing import IO, Any, NamedTuple

from judge.settings import Settings


class Terms(NamedTuple):
    """What an engine takes over from its caller. New terms make it read the plugins anew."""

    request: int
    folder: str
    environment: dict[str, str]
    settings: Settings
    stopped: dict[str, str]
    brief: bool


class Order(NamedTuple):
    terms: Terms
    work: Callable[..., object]
    arguments: tuple[Any, ...]
    options: dict[str, Any]


class Done(NamedTuple):
    result: Any = None
    error: Exception | None = None


def send(value: object, pipe: IO[bytes]) -> None:
    """Wrapped twice, so that the thread which reads it need import nothing."""
    pickle.dump(pickle.dumps(value), pipe)
    pipe.flush()


def receive_all(pipe: IO[bytes], inbox: Queue[bytes | None]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            inbox.put(pickle.load(pipe))
    inbox.put(None)
