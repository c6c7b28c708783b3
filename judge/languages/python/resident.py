"""Runs a solution on one input after another: see `Language.warm`. The user's Python runs it.

The standard streams are real files, so ``open(0)`` and ``/dev/stdin`` work as in any run.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import importlib
import io
import os
import sys
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

BINARY = getattr(os, "O_BINARY", 0)
UNFIT = 99
"""Any code but 0 sends the input to a fresh process."""


class Streams:
    def __init__(self) -> None:
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self.files = [nameless_file(), nameless_file(), os.open(os.devnull, os.O_WRONLY)]
        self.load(b"")

    def load(self, data: bytes) -> None:
        for target, file in enumerate(self.files):
            if target < 2:
                os.ftruncate(file, 0)
                os.lseek(file, 0, os.SEEK_SET)
            os.dup2(file, target)
        while data:
            data = data[os.write(0, data) :]
        os.lseek(0, 0, os.SEEK_SET)

    def answer(self, code: int) -> None:
        file = self.files[1]
        size = os.lseek(file, 0, os.SEEK_END)
        os.lseek(file, 0, os.SEEK_SET)
        self.replies.write(b"%d %d\n%b" % (code, size, os.read(file, size)))
        self.replies.flush()


def nameless_file() -> int:
    if sys.platform == "win32":
        # It keeps its name while it is open, so it lies beside the scratch folder.
        flags = os.O_RDWR | os.O_CREAT | os.O_BINARY | os.O_TEMPORARY | os.O_SHORT_LIVED
        return os.open(f"../judge-{os.urandom(8).hex()}", flags)
    else:  # noqa: RET505 - mypy skips only a whole branch for another platform
        with suppress(KeyError, OSError):
            return int(vars(os)["memfd_create"]("stream"))
        descriptor = os.open(".stream", os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
        os.unlink(".stream")  # noqa: PTH108
        return descriptor


def is_success(code: Any) -> bool:
    if sys.implementation.name == "pypy":  # It takes whatever can be made a number.
        with suppress(TypeError, ValueError, OverflowError):
            code = int(code)
    return code is None or (isinstance(code, int) and not code)


class Solution:
    def __init__(self, source: str) -> None:
        with os.fdopen(os.open(source, os.O_RDONLY | BINARY), "rb") as file:
            self.code = compile(file.read(), source, "exec", dont_inherit=True)
        self.own = sys.modules["__main__"]  # Its globals last only as long as it is held.
        sys.argv[:] = [source]
        sys.path[0] = os.path.dirname(source)  # noqa: PTH120

    def run(self) -> int:
        """Run it, and end as Python does."""
        main: Any = type(sys)("__main__")
        main.__file__, main.__builtins__ = sys.argv[0], builtins
        if "__annotations__" in vars(self.own):  # Only before Python 3.14.
            main.__annotations__ = {}
        sys.modules["__main__"] = main
        try:
            exec(self.code, vars(main))
            code = 0
        except SystemExit as ending:
            code = 0 if is_success(ending.code) else 1
        except BaseException:
            code = 1
        try:
            if threading := sys.modules.get("threading"):
                threading._shutdown()
            atexit._run_exitfuncs()
            for stream in (sys.stdout, sys.__stdout__):
                if stream and not getattr(stream, "closed", False):
                    stream.flush()
            # A file that was never closed is flushed as the program's variables go.
            for value in list(vars(main).values()):
                if isinstance(value, io.IOBase) and not value.closed:
                    value.flush()
            vars(main).clear()
        except BaseException:
            return UNFIT
        return code


class Forks:
    """Each input runs in a copy of this process, which takes its state with it."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        getattr(gc, "freeze", int)()  # A collection in a copy would touch every page.

    def run(self) -> int:
        assert sys.platform != "win32"
        if not (child := os.fork()):
            try:
                os._exit(self.solution.run())
            finally:
                os._exit(UNFIT)
        return 1 if os.waitpid(child, 0)[1] else 0

    def is_clean(self) -> bool:
        return True


class Sharing:
    """Each input runs in this process, with new variables. It ends if anything else has changed."""

    def __init__(self, solution: Solution, modules: tuple[str, ...]) -> None:
        own = [
            each for name, each in sys.modules.items() if name.split(".")[0] in ("sys", *modules)
        ]
        for module in own:  # A lazy import that was resolved later would look like a change.
            for name in list(vars(module)):
                getattr(module, name, None)
        self.solution, self.modules = solution, dict(sys.modules)
        self.recursion = sys.getrecursionlimit()
        self.digits = getattr(sys, "get_int_max_str_digits", int)()
        # The others are put back: `input = ...` and `sys.stdin = ...` are everyday habits.
        self.restored = [(vars(each), dict(vars(each))) for each in (sys, builtins)]
        self.live = [part for module in own for part in changeable(module)]
        self.kept = [part.copy() for part in self.live]

    def run(self) -> int:
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            stream = os.fdopen(
                number, "w" if number else "r", errors="surrogateescape", closefd=False
            )
            vars(sys).update({name: stream, f"__{name}__": stream})
        code = self.solution.run()
        sys.setrecursionlimit(self.recursion)
        getattr(sys, "set_int_max_str_digits", int)(self.digits)
        for live, kept in (*self.restored, (sys.modules, self.modules)):
            for name in live.keys() - kept.keys():
                del live[name]
            live.update(kept)
        gc.collect(1)  # A file that it left in a cycle must not be closed during the next input.
        return code

    def is_clean(self) -> bool:
        if self.live == self.kept:
            return True
        for at, live in enumerate(self.live):
            if "_abc_cache" in live:  # PyPy keeps the answers of `isinstance` in the class.
                self.kept[at].update(each for each in live.items() if each[0].startswith("_abc_"))
        return self.live == self.kept


def changeable(module: object) -> Iterator[Any]:
    yield vars(module)
    for name, value in list(vars(module).items()):
        if isinstance(value, (list, dict, set)):
            if not name.startswith("_") and name not in ("modules", "path_importer_cache"):
                yield value
        elif hasattr(value, "__dict__") and not isinstance(value, io.IOBase):
            yield vars(value)


def serve(way: str, source: str, *modules: str) -> None:
    streams, solution = Streams(), Solution(source)
    for name in ("heapq", *modules):  # `Counter` imports heapq when it is first asked for an order.
        with suppress(Exception):
            importlib.import_module(name)
    cases = Forks(solution) if way == "fork" else Sharing(solution, modules)
    streams.replies.write(b"ready\n")
    streams.replies.flush()
    while line := streams.requests.readline():
        streams.load(streams.requests.read(int(line)))
        streams.answer(cases.run())
        for name in os.listdir():  # noqa: PTH208
            os.unlink(name)  # noqa: PTH108 (A folder raises, and ends this process.)
        if not cases.is_clean():
            return


if __name__ == "__main__":
    try:
        serve(*sys.argv[1:])
    finally:
        os._exit(0)
