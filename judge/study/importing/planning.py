"""Deciding what to do with each file of a folder, without judging or recording anything."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from judge import clock
from judge.building.selection import choose_language, find_language
from judge.building.source import Source, read_source
from judge.building.toolchain import find_toolchain
from judge.engine.engine import Engine
from judge.errors import JudgeError, RequestError
from judge.json_values import Rows, json_of
from judge.plugins.listing import name_key
from judge.solving.recognition import recognise
from judge.study.batches import BatchRow, Skip, SkipReason
from judge.study.importing.dating import Calendar, Dated
from judge.study.importing.walking import walk
from judge.text import tr


@dataclass
class ImportedSolution(BatchRow):
    """One file, and how far it has come."""

    folder: Path
    name: Path
    """Relative to the folder."""
    problem: str | None = None
    source: Source | None = None
    language: str | None = None
    dated: Dated | None = None
    id: int | None = None
    """Its submission: the new one, or for a duplicate the one that was there."""

    def to_json(self) -> dict[str, Any]:
        return json_of(
            self,
            file=self.folder / self.name,
            problem=None if self.skip else self.problem,
            verdict=self.report and self.report.verdict,
            id=self.id,
            language=self.language,
            submitted_at=self.dated and self.dated.at,
            dated_by=self.dated and self.dated.by,
            warnings=self.report.warnings if self.report else [],
            **super().to_json(),
        )


def plan_import(engine: Engine, folder: Path, in_exam: Sequence[str]) -> Rows[ImportedSolution]:
    """In order of name."""
    root = _checked_folder(folder)
    reader, entries = _Reader(engine, root, in_exam), list[ImportedSolution]()
    extensions = tuple(each for language in reader.languages for each in language.extensions)
    for file, obstacle in walk(root, extensions):
        engine.progress(tr("Looking through files:", "파일 살펴보는 중:"), len(entries))
        entry = ImportedSolution(folder, file.relative_to(root))
        entry.skip = Skip(SkipReason.UNREADABLE, obstacle) if obstacle else reader.fill_in(entry)
        entries.append(entry)
    entries.sort(key=lambda entry: entry.name)
    return Rows(entries, [*reader.broken.values(), *reader.calendar.warnings])


def missing_tool(engine: Engine, language: str) -> Skip | None:
    try:
        find_toolchain(find_language(language, engine.registry.languages()), engine.settings)
    except (RequestError, JudgeError) as error:
        return Skip.of(error)
    return None


class _Reader:
    def __init__(self, engine: Engine, root: Path, in_exam: Sequence[str]) -> None:
        self._root, self._in_exam = root, in_exam
        self.languages = engine.registry.languages()
        self.calendar = Calendar(clock.now())
        plugins = engine.registry.plugins()
        self.broken = {name_key(p.origin.name): str(p.error) for p in plugins if p.error}
        self._lookup = cache(engine.registry.lookup)

    def fill_in(self, entry: ImportedSolution) -> Skip | None:
        file = self._root / entry.name
        # A folder above the one that was named, such as /home/snake, must not make every file a
        # solution. It can still say that the numbers are another site's.
        listing = recognise(self._root.name / entry.name, self._lookup)
        if not listing or not recognise(file, self._lookup):
            return self._unrecognised(entry.name)
        entry.problem = listing.id
        if listing.id in self._in_exam:
            return Skip.for_exam(listing.id)
        try:
            if os.path.exists(file) and not file.is_file():  # noqa: PTH110 (never raises)
                raise RequestError(tr("It is not an ordinary file.", "일반 파일이 아닙니다."))
            source = read_source(file)
            dated = self.calendar.date(file, source.raw)
        except (RequestError, OSError) as error:
            return Skip(SkipReason.UNREADABLE, str(error))
        try:
            language = choose_language(source, self.languages)
        except RequestError:
            message = tr(
                f"No language is installed for {file.suffix} files.",
                f"{file.suffix} 파일을 채점할 언어가 없습니다.",
            )
            return Skip(SkipReason.UNAVAILABLE, message)
        except JudgeError as error:
            return Skip.of(error)
        if language.is_starter(source.text):
            message = tr("It is an untouched starter file.", "아직 손대지 않은 시작 파일입니다.")
            return Skip(SkipReason.UNREADABLE, message)
        entry.source, entry.language, entry.dated = source, language.id, dated
        return None

    def _unrecognised(self, name: Path) -> Skip:
        for part in (name.stem, *name.parent.parts):
            if fault := self.broken.get(name_key(part)):
                return Skip(SkipReason.FAULT, fault)
        message = tr(
            "The path names no problem that this judge has.",
            "경로에서 이 채점기에 있는 문제를 찾지 못했습니다.",
        )
        return Skip(SkipReason.UNRECOGNISED, message)


def _checked_folder(folder: Path) -> Path:
    try:
        os.scandir(folder).close()
        return Path(os.path.realpath(folder))
    except FileNotFoundError:
        message = tr(f"No such folder: {folder}", f"폴더가 없습니다: {folder}")
    except NotADirectoryError:
        message = tr(
            f"{folder} is not a folder. For one file, use: judge submit FILE",
            f"{folder}: 폴더가 아닙니다. 파일 하나는 judge submit FILE로 채점하세요.",
        )
    except OSError as error:
        message = tr(
            f"Cannot open {folder}: {error.strerror}",
            f"{folder}: 열 수 없습니다 ({error.strerror}).",
        )
    raise RequestError(message, "bad-file")
