"""Runs a solution under its own path, with a file as its stdin. The user's Python runs this.

The arguments are that path, a UTF-8 copy, the input, the stack in MB, and ``pdb`` to stop in it.
"""

from __future__ import annotations

import builtins
import io
import linecache
import os
import pdb
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn


class Debugger(pdb.Pdb):
    def do_quit(self, arg: str) -> NoReturn:
        """Not by an exception, which a solution's bare ``except`` would swallow."""
        self.stdout.flush()
        os._exit(0)

    do_q = do_exit = do_EOF = do_quit


def compiled(path: str, copy: str) -> CodeType:
    text = Path(copy).read_text("utf-8")
    lines = io.StringIO(text).readlines()
    # With no time stamp, these are listed in place of the file, which may be in CP949.
    for name in (path, os.path.normcase(path)):
        linecache.cache[name] = (len(text), None, lines, name)
    return compile(text, path, "exec", dont_inherit=True)


def feed(input_file: str) -> None:
    """On the descriptor itself, for ``open(0)`` and ``os.read``."""
    if descriptor := os.open(input_file, os.O_RDONLY | getattr(os, "O_BINARY", 0)):
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    vars(sys)["__stdin__"] = sys.stdin


def own_builtins() -> dict[str, Any]:
    """Only the solution's ``open`` is hooked: a debugger opens files too."""
    try:
        from judge_hook import Hook  # type: ignore[import-not-found]
    except ImportError:
        return vars(builtins)
    vars(io).update(open=Hook(io.open), FileIO=Hook(io.FileIO))
    return {**vars(builtins), "open": io.open}


def new_main(path: str, names: dict[str, Any]) -> dict[str, Any]:
    sys.modules["__main__"] = module = ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=names)
    return vars(module)


def under_pdb(code: CodeType, input_file: str, names: dict[str, Any]) -> None:
    terminal, screen = os.fdopen(os.dup(0), encoding="utf-8"), sys.stdout
    library = ["judge_hook", "codecs", "encodings.*", "importlib.*", "_frozen_importlib*"]
    debugger = Debugger(stdin=terminal, stdout=screen, skip=library, readrc=False)
    vars(sys)["breakpointhook"] = lambda: debugger.set_trace(sys._getframe(1))
    while True:
        feed(input_file)
        sys.stdout = screen
        with suppress(pdb.Restart):
            try:
                debugger.run(code, new_main(code.co_filename, names))
            except pdb.Restart:
                continue
            except SystemExit:
                pass
            except BaseException as error:
                frames = error.__traceback__
                while frames and frames.tb_frame.f_code is not code:
                    frames = frames.tb_next
                traceback.print_exception(type(error), error, frames)
                debugger.reset()
                debugger.interaction(None, frames)
            return


def main(path: str, copy: str, input_file: str, stack_mb: str, debugger: str = "") -> None:
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_STACK, (int(stack_mb) << 20, most))
    code, names = compiled(path, copy), own_builtins()
    sys.argv[:] = [path]
    if debugger:
        under_pdb(code, input_file, names)
    else:
        feed(input_file)
        exec(code, new_main(path, names))


if __name__ == "__main__":
    main(*sys.argv[1:])
