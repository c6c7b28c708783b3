"""What a plugin gives and gets to import or export another judge's format."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judge.kit.language import Language
from judge.kit.problem import Problem, StoredTest
from judge.text import Text


@dataclass(frozen=True, kw_only=True)
class ImportJob:
    folder: Path
    """The folder that the importer recognised."""
    name: str
    """What the user calls that folder."""
    root: Path
    """All that is being imported: `folder`, or a folder above it."""
    unpacked: bool
    """`root` came out of an archive, so nothing around it belongs with it."""
    languages: Sequence[Language]


@dataclass
class ImportResult:
    """A problem's folder that is not yet written."""

    manifest: dict[str, Any] = field(default_factory=dict)
    """Its ``problem.toml``. Any key may be left out, and a name that is taken is changed."""
    files: dict[str, Path | bytes] = field(default_factory=dict)
    """From a path in it, such as ``cases/1.in``, to the content or a file below the job's root."""
    notes: list[str | Text] = field(default_factory=list)
    libraries: dict[str, dict[str, bytes]] = field(default_factory=dict)
    """Files that many problems share, by library. One that is already stored is not replaced."""


@dataclass(frozen=True)
class Importer:
    name: str
    recognises: Callable[[Path], bool]
    """Whether this very folder is one problem. It is asked of thousands, so keep it quick."""
    read: Callable[[ImportJob], ImportResult]
    """Refuses a problem with `require`."""


@dataclass(frozen=True, kw_only=True)
class ExportJob:
    folder: Path
    """Empty, and where to write."""
    problem: Problem[Any]
    plugin: str
    """The plugin that the problem comes from."""
    tests: Sequence[StoredTest]
    """In judging order, which is also their names' order. Each has an answer. Copy the files."""
    statements: Mapping[str, str]
    """Markdown with the bounds, for each of ``"en"`` and ``"ko"`` that it is written in."""
    languages: Sequence[Language]
    progress: Callable[[int, int], None]
    """Takes how much is done, and of how much."""


@dataclass(frozen=True, kw_only=True)
class ExportResult:
    command: str = ""
    """A shell command that tries the export."""
    remarks: Sequence[str | Text] = ()
    warnings: Sequence[str | Text] = ()


@dataclass(frozen=True)
class Exporter:
    name: str
    """What ``--format`` takes."""
    write: Callable[[ExportJob], ExportResult]
    """Refuses a problem with `require`."""
