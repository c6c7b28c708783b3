"""Writing a file that the user asked for."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from judge.errors import cannot_write


def write_file(path: Path, content: str | bytes, *, overwrite: bool = True) -> Path:
    """Text is written as UTF-8 with ``\\n``. Missing folders are made.

    A new file that cannot be written whole is removed.
    """
    existed = os.path.lexists(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb" if overwrite else "xb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
    except OSError as error:
        if not existed and not isinstance(error, FileExistsError):
            with suppress(OSError):
                path.unlink()
        raise cannot_write(path, error) from None
    return path


def replace_file(path: Path, data: bytes) -> None:
    """Whole or not at all, and never a file that is read-only."""
    real = path.resolve()
    draft = write_file(real.with_name(f".{os.urandom(8).hex()}"), data)
    try:
        if real.exists():
            real.open("ab").close()
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        draft.unlink()
        raise cannot_write(path, error) from None
