"""Emptying a scratch folder, whatever a program has left in it."""

import os


def empty(folder: str | bytes) -> None:
    """Folders are moved up to the top before they are entered, so no depth is too great."""
    top = os.fsencode(folder)
    moved = 0
    while names := os.listdir(top):
        for name in names:
            path = os.path.join(top, name)
            if not _is_folder(path):
                os.unlink(path)
                continue
            os.chmod(path, 0o700)
            for inner in os.listdir(path):
                source = os.path.join(path, inner)
                if not _is_folder(source):
                    os.unlink(source)
                    continue
                while os.path.lexists(target := os.path.join(top, b"%d" % moved)):
                    moved += 1
                os.chmod(source, 0o700)
                os.rename(source, target)
            os.rmdir(path)


def reset(folder: bytes) -> bool:
    """Leave the folder empty. False if it had to be made anew or made usable again."""
    try:
        empty(folder)
    except (FileNotFoundError, PermissionError):
        os.makedirs(folder, 0o700, exist_ok=True)
        os.chmod(folder, 0o700)
        empty(folder)
        return False
    return True


def remove(folder: str | bytes) -> None:
    try:
        os.chmod(folder, 0o700)
        empty(folder)
        os.rmdir(folder)
    except OSError:
        pass


def _is_folder(path: bytes) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)
