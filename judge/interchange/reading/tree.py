"""Reading a folder that somebody else made, without being led out of it."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from judge.decoding import MAX_SOURCE_BYTES, decode
from judge.errors import RequestError
from judge.grading.file_pairs import is_clutter, natural
from judge.text import tr

_YAML = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Tree:
    root: Path
    """Resolved. A link is followed only as far as it stays in here."""
    unpacked: bool = False
    """It came out of an archive, so nothing around it belongs with it."""

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def children(self, folder: Path) -> list[Path]:
        """In natural order, less hidden files. None if there is no such folder."""
        if not self._inside(folder).is_dir():
            return []
        paths = (p for p in folder.iterdir() if not is_clutter(p.name))
        return sorted(paths, key=lambda path: natural(path.name))

    def files(self, folder: Path, seen: set[Path] | None = None) -> Iterator[Path]:
        """Everything below a folder. One that several links lead to is read once."""
        seen = set() if seen is None else seen
        if (real := folder.resolve()) not in seen:
            seen.add(real)
            for path in self.children(folder):
                yield from self.files(path, seen) if path.is_dir() else (path,)

    def read(self, path: Path, limit: int = MAX_SOURCE_BYTES) -> bytes:
        name = self.name(path)
        if not self._inside(path).is_file():
            raise RequestError(
                tr(f"{name} is not an ordinary file.", f"{name}: 일반 파일이 아닙니다.")
            )
        if path.stat().st_size > limit:
            raise too_large(name, limit)
        return path.read_bytes()

    def text(self, path: Path) -> str:
        return decode(self.read(path), self.name(path))

    def settings(self, path: Path) -> dict[str, Any]:
        """A YAML mapping; an empty one if there is no such file."""
        if not os.path.lexists(path):
            return {}
        name, text = self.name(path), self.text(path)
        try:
            # The C loader has no bound on nesting, and would take the whole process down.
            deep = len(re.findall(r"[\[{]|[-?:]\s", text)) > 500
            table = yaml.load(text, yaml.SafeLoader if deep else _YAML)
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            cause = " ".join(str(error).split())
            raise RequestError(
                tr(f"{name} is not valid YAML: {cause}", f"{name}: YAML 문법 오류입니다: {cause}")
            ) from None
        return dict(expect({} if table is None else table, dict, name))

    def _inside(self, path: Path) -> Path:
        if not Path(os.path.realpath(path)).is_relative_to(self.root):
            name = self.name(path)
            raise RequestError(
                tr(
                    f"{name} is a link to outside the folder being imported.",
                    f"{name}: 가져올 폴더의 바깥을 가리키는 링크입니다.",
                )
            )
        return path


def expect(value: Any, kind: type | tuple[type, ...], where: str) -> Any:
    """A value from a source's settings, which must be of this kind."""
    if isinstance(value, kind):
        return value
    found = type(value).__name__
    raise RequestError(
        tr(
            f"{where} holds the wrong kind of value ({found}).",
            f"{where}: 값의 종류가 맞지 않습니다({found}).",
        )
    )


def too_large(name: str, limit: int) -> RequestError:
    return RequestError(
        tr(
            f"{name} is larger than the limit of {limit >> 20:,} MB.",
            f"{name}: 크기 제한 {limit >> 20:,} MB를 넘습니다.",
        )
    )
