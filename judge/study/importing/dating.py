"""When a file was written: by git where it knows, and otherwise by the file's own time.

A file's date is that of the earliest commit that holds its content, under any name. Going by
content needs no care for renames or for how a path is spelled, and an edited file is simply not
found. It also spares ``git status``, which would run the repository's filters and write its index.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from judge.text import tr

_GIT_SECONDS = 120
_EARLIEST = 2 * 86400  # Windows has no local time for the first hours of 1970.
# A repository's configuration can name programs to run, and remotes to fetch missing objects from.
_LOG = (
    *("--no-pager", "--no-optional-locks", "-c", "core.fsmonitor=false"),
    *("-c", "diff.relative=false", "-c", "diff.orderFile=" + os.devnull),
    *("log", "--no-show-signature", "--no-ext-diff", "--no-textconv", "--no-notes", "--no-color"),
    *("--raw", "--root", "-c", "--no-renames", "--no-abbrev", "--ignore-submodules"),
    *("--encoding=UTF-8", "--format=%at", "--ignore-missing", "HEAD", "--"),
)
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0"}


class Dated(NamedTuple):
    at: datetime
    by: str
    """``git`` or ``file``."""


def spellings(content: bytes) -> set[bytes]:
    """The content as it is and with either line ending, since git converts between them."""
    unix = content.replace(b"\r\n", b"\n")
    return {content, unix, unix.replace(b"\n", b"\r\n")}


class Calendar:
    """Asks git once for each repository."""

    def __init__(self, now: datetime) -> None:
        self._now = now.timestamp()
        self._by_folder: dict[Path, dict[bytes, int]] = {}
        self.warnings: list[str] = []

    def date(self, file: Path, content: bytes) -> Dated:
        first_seen = self._first_seen(file.parent)
        times = [first_seen[name] for name in _object_names(content) if name in first_seen]
        seconds, by = (min(times), "git") if times else (file.stat().st_mtime, "file")
        return Dated(datetime.fromtimestamp(max(_EARLIEST, min(seconds, self._now)), UTC), by)

    def _first_seen(self, folder: Path) -> dict[bytes, int]:
        if folder not in self._by_folder:
            if os.path.lexists(folder / ".git"):
                self._by_folder[folder] = _earliest_by_object(self._log(folder))
            else:
                above = folder.parent
                self._by_folder[folder] = {} if above == folder else self._first_seen(above)
        return self._by_folder[folder]

    def _log(self, repository: Path) -> bytes:
        if git := _find_git():
            own = {k: v for k, v in os.environ.items() if not _redirects_git(k)}
            try:
                done = subprocess.run(
                    [git, "-C", repository, *_LOG],
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    env=own | _OFFLINE,
                    timeout=_GIT_SECONDS,
                )
                if done.returncode == 0:
                    return done.stdout
                cause = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            except (OSError, subprocess.TimeoutExpired) as error:
                cause = type(error).__name__
        else:
            cause = tr("git is not installed", "git이 설치되어 있지 않습니다")
        self.warnings.append(
            tr(
                f"The files of {repository} are dated by their own times, not by git: {cause}",
                f"{repository}: git 기록을 읽지 못해 파일의 수정 시각을 날짜로 씁니다: {cause}",
            )
        )
        return b""


def _redirects_git(variable: str) -> bool:
    """As ``GIT_DIR`` does in a hook. The user's choice of configuration is kept."""
    return variable.startswith("GIT_") and not variable.startswith("GIT_CONFIG")


def _find_git() -> str | None:
    """Never in the current folder, where Windows looks first."""
    name = "git.exe" if sys.platform == "win32" else "git"
    places = (Path(folder, name) for folder in os.get_exec_path())
    return next((str(path) for path in places if path.is_absolute() and shutil.which(path)), None)


def _earliest_by_object(log: bytes) -> dict[bytes, int]:
    earliest: dict[bytes, int] = {}
    at = None
    for line in log.split(b"\n"):
        if line.isdigit():
            at = int(line)
        elif line.startswith(b":") and at is not None:
            # ":mode mode old new status<TAB>path", with a mode and an old name for each parent
            name = line.partition(b"\t")[0].split()[-2]
            earliest[name] = min(at, earliest.get(name, at))
    return earliest


def _object_names(content: bytes) -> list[bytes]:
    blobs = [b"blob %d\0%b" % (len(each), each) for each in spellings(content)]
    return [
        hashlib.new(kind, blob, usedforsecurity=False).hexdigest().encode()
        for kind in ("sha1", "sha256")
        for blob in blobs
    ]
