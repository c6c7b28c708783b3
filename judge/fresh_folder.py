"""A folder that a command fills from nothing."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from judge.errors import bad_file, cannot_write


@contextmanager
def fresh_folder(folder: Path) -> Iterator[None]:
    """Make `folder`, which may exist only if it is empty. If the block fails, undo its work."""
    try:
        existed = folder.exists() or folder.is_symlink()
        if existed and (not folder.is_dir() or any(folder.iterdir())):
            raise bad_file(
                f"{folder} already exists and is not an empty folder. It was left as it is.",
                f"{folder}: 이미 있고 빈 폴더가 아니어서 그대로 두었습니다.",
            )
        folder.mkdir(parents=True, exist_ok=existed)
    except OSError as error:
        raise cannot_write(folder, error) from None
    try:
        yield
    except BaseException:
        with suppress(OSError):
            for path in folder.iterdir():
                if path.is_dir():
                    shutil.rmtree(path)
                else:
                    path.unlink()
            if not existed:
                folder.rmdir()
        raise
