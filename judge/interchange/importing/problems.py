"""Importing every problem that a path holds, each under names that nothing else has."""

import errno
import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from pathlib import Path, PureWindowsPath

from judge.errors import RequestError
from judge.guard import PluginError
from judge.interchange.hooks import OnProgress, format_call
from judge.interchange.importing.candidates import OTHER, Candidate, Search
from judge.interchange.importing.store import ProblemStore, digest_of
from judge.interchange.reading.draft import Table
from judge.interchange.reading.tree import Tree
from judge.json_values import EveryField
from judge.kit import ImportResult
from judge.plugins.discovery import NUMBERED_PREFIX, PROBLEM_FILE
from judge.plugins.registry import Registry
from judge.programs.manifest import manifest_from
from judge.settings import Settings
from judge.text import tr
from judge.unpacking import opened

DEFAULT_SECONDS = 5
DEFAULT_MEMORY_MB = 1024
_LONGEST_ID = 60


class ImportStatus(StrEnum):
    IMPORTED = "imported"
    REPLACED = "replaced"
    UNCHANGED = "unchanged"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class ImportOptions:
    id: str | None = None
    seconds: float | None = None
    memory_mb: int | None = None
    replace: bool = False
    tolerance: float | None = None


@dataclass(frozen=True)
class ImportedProblem(EveryField):
    source: str
    status: ImportStatus
    problem: str | None = None
    aliases: tuple[str, ...] = ()
    folder: str | None = None
    reason: str | None = None
    """Why it was skipped."""
    notes: tuple[str, ...] = ()


def import_problems(
    path: Path, registry: Registry, settings: Settings, options: ImportOptions, progress: OnProgress
) -> list[ImportedProblem]:
    """A problem that cannot be imported is skipped; a path that cannot be read is an error."""
    if options.id is not None and options.id != (_slug(options.id) or None):
        raise RequestError(
            tr(
                f"--id must be up to {_LONGEST_ID} lower-case letters, digits and single hyphens.",
                f"--id는 영문 소문자, 숫자, 하이픈으로 {_LONGEST_ID}자까지 쓸 수 있습니다.",
            )
        )
    with opened(path, progress) as folder:
        tree = Tree(folder.resolve(), unpacked=not path.is_dir())
        progress(tr("Looking for problems", "문제 찾는 중"))
        search, results = Search(tree, registry, settings.plugin_seconds), []
        found = list(search.candidates(path))
        if options.id and len(found) > 1:
            raise RequestError(
                tr(
                    f"--id names one problem, but {path} holds {len(found):,}.",
                    f"--id는 문제 하나에만 쓸 수 있는데 {path}에는 {len(found):,}개가 있습니다.",
                )
            )
        batch = _Batch(registry, tree, options)
        batch.store.sweep()
        for done, candidate in enumerate(found):
            progress(tr("Importing", "가져오는 중"), done, len(found))
            results.append(batch.take(candidate, settings.plugin_seconds))
    # A plugin that failed may be why nothing was recognised.
    faults = batch.faults + (search.faults if found[0].importer is OTHER else [])
    if faults and not any(each.problem for each in results):
        raise faults[0]
    progress(tr("Listing the problems", "문제 목록 만드는 중"))
    Registry(settings).listings()  # So that the next command finds the index ready.
    return [replace(each, notes=(*each.notes, *map(str, search.faults))) for each in results]


class _Batch:
    def __init__(self, registry: Registry, tree: Tree, options: ImportOptions) -> None:
        self.registry, self._tree, self._options = registry, tree, options
        self.store, self.faults, self._given = ProblemStore(), list[PluginError](), set[str]()

    def take(self, candidate: Candidate, seconds: float) -> ImportedProblem:
        skipped = ImportedProblem(str(candidate.shown), ImportStatus.SKIPPED)
        try:
            with format_call(candidate.plugin, candidate.importer.name, seconds):
                draft = self._read(candidate)
            digest = digest_of(draft, self._tree)
            result = self._plan(skipped, draft, digest)
        except (PluginError, RequestError) as error:
            self.faults += [error] if isinstance(error, PluginError) else []
            return replace(skipped, reason=str(error))
        except OSError as error:
            return replace(skipped, reason=_unreadable(error))
        manifest = draft.manifest | {"id": result.problem, "aliases": list(result.aliases)}
        if result.status is not ImportStatus.UNCHANGED:
            try:
                self.store.put(manifest, draft, self._tree, digest)
            except OSError as error:
                cause = f"{result.folder}: {error.strerror}"
                reason = tr(f"Cannot write {cause}", f"쓸 수 없습니다: {cause}")
                if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES):
                    raise RequestError(reason) from None
                return replace(skipped, reason=reason)
        self._given.add(str(result.problem))
        return result

    def _read(self, candidate: Candidate) -> ImportResult:
        """Runs as the plugin's own call, so that a result of the wrong shape is blamed on it."""
        job = candidate.job
        try:
            draft = candidate.importer.read(job)
        except PermissionError as error:
            raise RequestError(_unreadable(error)) from None
        shared = {
            f"{lib}/{n}": d for lib, files in draft.libraries.items() for n, d in files.items()
        }
        for name, source in (draft.files | shared).items():
            path = PureWindowsPath(name)  # Which takes both kinds of slash.
            escapes = path.anchor or ".." in path.parts or str(path).lower() == PROBLEM_FILE
            if escapes or not (isinstance(source, bytes) or source.is_relative_to(job.root)):
                raise ValueError(f"the file {name!r} cannot be imported")
        given: Table = {"id": job.name, "title": job.name, "aliases": [], "limits": {}}
        tags = dict.fromkeys(["imported", *draft.manifest.get("tags", ())])
        draft.manifest = given | draft.manifest | {"tags": list(tags)}
        self._settle_limits(draft, draft.manifest["limits"])
        self._settle_tolerance(draft)
        try:
            manifest_from(draft.manifest)
        except ValueError as error:
            raise RequestError(str(error)) from None
        return draft

    def _settle_limits(self, draft: ImportResult, limits: Table) -> None:
        seconds = self._options.seconds or limits.get("seconds")
        memory_mb = self._options.memory_mb or limits.get("memory_mb") or DEFAULT_MEMORY_MB
        if not seconds:
            seconds = DEFAULT_SECONDS
            draft.notes.append(
                tr(
                    f"It states no time limit, so it has {seconds} s; --time-limit sets another.",
                    f"시간 제한이 적혀 있지 않아 {seconds}초로 정했습니다(바꾸려면 --time-limit).",
                )
            )
        if self._options.seconds:
            limits.pop("language_seconds", None)
        limits |= {"seconds": seconds, "memory_mb": memory_mb}

    def _settle_tolerance(self, draft: ImportResult) -> None:
        manifest, tolerance = draft.manifest, self._options.tolerance
        if tolerance is not None:
            if "checker" in manifest:
                raise RequestError(
                    tr(
                        "It has its own checker, so --tolerance does not apply.",
                        "자체 체커가 있는 문제에는 --tolerance를 쓸 수 없습니다.",
                    )
                )
            both = {"absolute_tolerance": tolerance, "relative_tolerance": tolerance}
            manifest["compare"] = manifest.get("compare", {}) | both

    def _plan(self, result: ImportedProblem, draft: ImportResult, digest: str) -> ImportedProblem:
        wanted = draft.manifest["id"]
        name = self._options.id or self._free_id(wanted, digest)
        if self._options.id and (owner := self._owner(name, name)):
            raise RequestError(
                tr(
                    f"'{name}' already names the problem {owner}. Choose another --id.",
                    f"'{name}': 이미 {owner} 문제의 이름입니다. 다른 --id를 고르세요.",
                )
            )
        origin = self.store.origin(name)
        if origin not in (None, digest) and not self._options.replace:
            raise RequestError(
                tr(
                    "One with the same id and other content was imported before. "
                    "--replace updates it; --id keeps both.",
                    "id가 같고 내용이 다른 문제를 이미 가져왔습니다. "
                    "덮어쓰려면 --replace, 둘 다 두려면 --id를 쓰세요.",
                )
            )
        if origin is None:
            status = ImportStatus.IMPORTED
        else:
            status = ImportStatus.UNCHANGED if origin == digest else ImportStatus.REPLACED
        # A Korean folder name cannot be an id, but it is what its owner will type.
        aliases = draft.manifest["aliases"] or ([] if wanted.isascii() else [wanted])
        if taken := [alias for alias in aliases if self._owner(alias, name)]:
            draft.notes.append(
                tr(
                    "Its number or name already means another problem, so call it by its id.",
                    "번호나 이름이 이미 다른 문제를 가리키므로 id로 불러야 합니다.",
                )
            )
        return replace(
            result,
            status=status,
            problem=name,
            aliases=tuple(alias for alias in aliases if alias not in (name, *taken)),
            folder=str(self.store.root / name),
            notes=tuple(map(str, draft.notes)),
        )

    def _free_id(self, name: str, digest: str) -> str:
        if not name.startswith(NUMBERED_PREFIX) and digest in self.store.by_origin:
            return self.store.by_origin[digest]
        return next(n for n in _ids(name) if n not in self._given and not self._owner(n, n))

    def _owner(self, name: str, problem: str) -> str | None:
        """Whatever has this name, unless that is the imported `problem` itself."""
        owner = self.registry.holder(name)
        return owner.name if owner and owner.where != str(self.store.root / problem) else None


def _unreadable(error: OSError) -> str:
    cause = f"{error.filename}: {error.strerror}"
    return tr(f"Cannot read {cause}", f"읽을 수 없습니다: {cause}")


def _ids(name: str) -> Iterator[str]:
    base = _slug(name)
    if not name.isascii() or not base:
        mark = hashlib.sha256(unicodedata.normalize("NFC", name).encode(errors="replace"))
        base = f"{base or 'imported'}-{mark.hexdigest()[:6]}"
    yield base
    yield f"{base}-imported"
    yield from (f"{base}-imported-{number}" for number in count(2))


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:_LONGEST_ID].strip("-")
