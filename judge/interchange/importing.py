"""Importing every problem that a path holds, each under names that nothing else has."""

import errno
import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count
from pathlib import Path

from judge.errors import RequestError
from judge.interchange import sources
from judge.interchange.draft import DEFAULT_MEMORY_MB, DEFAULT_SECONDS, Draft, Table
from judge.interchange.sources import Candidate
from judge.interchange.store import ProblemStore
from judge.plugins.discovery import NUMBERED_PREFIX
from judge.plugins.registry import Registry
from judge.programs.manifest import manifest_from
from judge.settings import Settings
from judge.solving.evidence import OnProgress, quietly
from judge.text import tr

_LONGEST_ID = 60


class Status(StrEnum):
    IMPORTED = "imported"
    REPLACED = "replaced"
    UNCHANGED = "unchanged"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Options:
    id: str | None = None
    seconds: float | None = None
    memory_mb: int | None = None
    replace: bool = False


@dataclass(frozen=True)
class Result:
    source: str
    status: Status
    problem: str | None = None
    aliases: tuple[str, ...] = ()
    folder: str | None = None
    reason: str | None = None
    """Why it was skipped."""
    notes: tuple[str, ...] = ()


def import_problems(
    path: Path, settings: Settings, options: Options = Options(), progress: OnProgress = quietly
) -> list[Result]:
    """A problem that cannot be imported is skipped; a path that cannot be read is an error."""
    if options.id is not None and options.id != (_slug(options.id) or None):
        raise RequestError(
            tr(
                f"--id must be up to {_LONGEST_ID} lower-case letters, digits and single hyphens.",
                f"--id는 영문 소문자, 숫자, 하이픈으로 {_LONGEST_ID}자까지 쓸 수 있습니다.",
            )
        )
    importer = _Importer(Registry(settings), ProblemStore(), options)
    languages, results = importer.registry.languages(), []
    with sources.opened(path, progress) as tree:
        progress(tr("Looking for problems", "문제 찾는 중"))
        found = sources.candidates(tree, path)
        if options.id and len(found) > 1:
            raise RequestError(
                tr(
                    f"--id names one problem, but {path} holds {len(found):,}.",
                    f"--id는 문제 하나에만 쓸 수 있는데 {path}에는 {len(found):,}개가 있습니다.",
                )
            )
        importer.store.sweep()
        for done, candidate in enumerate(found):
            progress(tr("Importing", "가져오는 중"), done, len(found))
            results.append(importer.take(candidate, Draft(tree, languages, candidate.name)))
    progress(tr("Listing the problems", "문제 목록 만드는 중"))
    Registry(settings).listings()  # So that the next command finds the index ready.
    return results


class _Importer:
    def __init__(self, registry: Registry, store: ProblemStore, options: Options) -> None:
        self.registry, self.store, self._options = registry, store, options
        self._given: set[str] = set()

    def take(self, candidate: Candidate, draft: Draft) -> Result:
        skipped = Result(str(candidate.shown), Status.SKIPPED)
        try:
            candidate.read(draft, candidate.folder)
            self._settle_limits(draft)
            digest = draft.digest()
            result = self._plan(skipped, draft, digest)
            manifest = _manifest(result, draft)
        except RequestError as error:
            return replace(skipped, reason=str(error))
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}"
            return replace(skipped, reason=tr(f"Cannot read {cause}", f"읽을 수 없습니다: {cause}"))
        if result.status is not Status.UNCHANGED:
            try:
                self.store.put(manifest, draft, digest)
            except OSError as error:
                cause = f"{result.folder}: {error.strerror}"
                reason = tr(f"Cannot write {cause}", f"쓸 수 없습니다: {cause}")
                if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES):
                    raise RequestError(reason) from None
                return replace(skipped, reason=reason)
            self.store.by_origin[digest] = manifest["id"]
        self._given.add(manifest["id"])
        return result

    def _settle_limits(self, draft: Draft) -> None:
        seconds = self._options.seconds or draft.limits.get("seconds")
        memory_mb = self._options.memory_mb or draft.limits.get("memory_mb") or DEFAULT_MEMORY_MB
        if not seconds:
            seconds = DEFAULT_SECONDS
            draft.notes.append(
                tr(
                    f"It states no time limit, so it has {seconds} s; --time-limit sets another.",
                    f"시간 제한이 적혀 있지 않아 {seconds}초로 정했습니다(바꾸려면 --time-limit).",
                )
            )
        if self._options.seconds:
            draft.limits.pop("language_seconds", None)
        draft.limits |= {"seconds": seconds, "memory_mb": memory_mb}

    def _plan(self, result: Result, draft: Draft, digest: str) -> Result:
        name = self._options.id or self._free_id(draft, digest)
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
            status = Status.IMPORTED
        else:
            status = Status.UNCHANGED if origin == digest else Status.REPLACED
        # A Korean folder name cannot be an id, but it is what its owner will type.
        alias = draft.number or (None if draft.name.isascii() else draft.name)
        if alias and self._owner(alias, name):
            draft.notes.append(
                tr(
                    "Its number or name already means another problem, so call it by its id.",
                    "번호나 이름이 이미 다른 문제를 가리키므로 id로 불러야 합니다.",
                )
            )
            alias = None
        return replace(
            result,
            status=status,
            problem=name,
            aliases=(alias,) if alias and alias != name else (),
            folder=str(self.store.root / name),
            notes=tuple(draft.notes),
        )

    def _free_id(self, draft: Draft, digest: str) -> str:
        if not draft.name.startswith(NUMBERED_PREFIX) and digest in self.store.by_origin:
            return self.store.by_origin[digest]
        return next(n for n in _ids(draft.name) if n not in self._given and not self._owner(n, n))

    def _owner(self, name: str, problem: str) -> str | None:
        """Whatever has this name, unless that is the imported `problem` itself."""
        owner = self.registry.holder(name)
        return owner.name if owner and owner.where != str(self.store.root / problem) else None


def _manifest(result: Result, draft: Draft) -> Table:
    manifest = {
        "id": result.problem,
        "title": draft.title or draft.name,
        "aliases": list(result.aliases),
        "limits": draft.limits,
        **draft.manifest,
    }
    try:
        manifest_from(manifest)
    except ValueError as error:
        raise RequestError(str(error)) from None
    return manifest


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
