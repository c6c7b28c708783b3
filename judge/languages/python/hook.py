"""The hook on the files that Python opens: see `Language.hook_files`. The user's Python runs it."""

import builtins
import io
import os
import sys


def serves(path: str, writes: bool) -> bool:
    standard = path.replace("\\", "/").endswith(
        ("dev/stdout", "dev/fd/1") if writes else ("dev/stdin", "dev/fd/0")
    )
    own = path.endswith(".py") or os.path.abspath(path).startswith(os.getcwd())  # noqa: PTH100, PTH109
    device = path == os.devnull or path.startswith(("/dev/", "/proc/", "/sys/"))
    if not standard and (device or (own and not writes and os.access(path, os.F_OK))):
        return False
    frame = sys._getframe()
    while frame.f_globals.get("__name__") != "__main__" and frame.f_back:
        frame = frame.f_back
    if "JUDGE_REPORT" in os.environ:
        os.write(2, f"\njudge-opens {'rw'[writes]} {frame.f_lineno} {path}\n".encode())
    if writes:
        return standard or os.environ.get("JUDGE_OUTPUT") == str(frame.f_lineno)
    return standard or "JUDGE_INPUT" in os.environ


class Hook:
    """Not a function, which would turn into a method where pathlib keeps it in a class."""

    def __init__(self, real: object) -> None:
        self.real = real

    def __call__(self, file: object, mode: str = "r", *more: object, **named: object) -> object:
        writes = "r" not in mode
        if isinstance(file, (str, os.PathLike)) and serves(os.fspath(file), writes):
            file = os.dup(int(writes))
            named.pop("encoding", None)  # That was the file's.
            if not writes:
                os.lseek(file, 0, os.SEEK_SET)
        return self.real(file, mode, *more, **named)  # type: ignore[operator]


if __name__ == "sitecustomize":
    for module, name in ((builtins, "open"), (io, "open"), (io, "FileIO")):
        setattr(module, name, Hook(getattr(module, name)))
