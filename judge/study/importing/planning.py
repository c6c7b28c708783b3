"""Deciding what to do with each file of a folder, without judging or recording anything."""

import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from judge import clock
from judge.building.selection import choose_language
from judge.building.source import Source, read_source
from judge.building.toolchain import find_toolchain
from judge.engine.engine import Workbench
from judge.errors import JudgeError, RequestError
from judge.grading.results import Report
from judge.history.submissions import find_source
from judge.plugins.listing import name_key
from judge.solving.batch.jobs import Reason, Skip
from judge.solving.evidence import OnProgress
from judge.solving.recognition import recognise
from judge.study.exam_rules import running_exam
from judge.study.importing.dating import Calendar, Dated, spellings
from judge.study.importing.walking import walk
from judge.text import tr


@dataclass
class Entry:
    """One file, and how far it has come. With neither `skip` nor `report`, it is still to judge."""

    name: Path
    """Relative to the folder."""
    problem: str | None = None
    source: Source | None = None
    language: str | None = None
    dated: Dated | None = None
    skip: Skip | None = None
    report: Report | None = None
    id: int | None = None
    """Its submission: the new one, or for a duplicate the one that was there."""


@dataclass
class Plan:
    entries: list[Entry]
    """In order of name."""
    warnings: list[str] = field(default_factory=list)

    @property
    def waiting(self) -> list[Entry]:
        """Oldest first, so that ids tend to follow dates."""
        left = [entry for entry in self.entries if not entry.skip and not entry.report]
        return sorted(left, key=lambda entry: entry.dated or ())


def plan_import(bench: Workbench, folder: Path, progress: OnProgress) -> Plan:
    root = _checked_folder(folder)
    reader = _Reader(bench, root)
    plan = Plan([])
    extensions = tuple(each for language in reader.languages for each in language.extensions)
    for file, obstacle in walk(root, extensions):
        progress(tr("Looking through files:", "파일 살펴보는 중:"), len(plan.entries))
        entry = Entry(file.relative_to(root))
        entry.skip = Skip(Reason.UNREADABLE, obstacle) if obstacle else reader.fill_in(entry)
        plan.entries.append(entry)
    plan.entries.sort(key=lambda entry: entry.name)
    _skip_duplicates(bench, plan)
    for entry in plan.waiting:
        entry.skip = reader.missing_tool(entry.language)
    plan.warnings = [*reader.broken.values(), *reader.calendar.warnings]
    return plan


def already_recorded(number: int) -> Skip:
    message = tr(f"Recorded already, as submission {number}.", f"이미 {number}번 제출로 있습니다.")
    return Skip(Reason.DUPLICATE, message)


class _Reader:
    def __init__(self, bench: Workbench, root: Path) -> None:
        self._bench, self._root = bench, root
        self.languages = bench.registry.languages()
        self.calendar = Calendar(clock.now())
        plugins = bench.registry.plugins()
        self.broken = {name_key(p.origin.name): str(p.error) for p in plugins if p.error}
        self._lookup = cache(bench.registry.lookup)
        self._running_exam = cache(running_exam)
        self.missing_tool = cache(self._missing_tool)

    def fill_in(self, entry: Entry) -> Skip | None:
        file = self._root / entry.name
        # A folder above the one that was named, such as /home/snake, must not make every file a
        # solution. It can still say that the numbers are another site's.
        listing = recognise(self._root.name / entry.name, self._lookup)
        if not listing or not recognise(file, self._lookup):
            return self._unrecognised(entry.name)
        entry.problem = listing.id
        if self._running_exam(listing.id):
            return Skip.for_exam(listing.id)
        try:
            if os.path.exists(file) and not file.is_file():  # noqa: PTH110 (never raises)
                raise RequestError(tr("It is not an ordinary file.", "일반 파일이 아닙니다."))
            source = read_source(file)
            dated = self.calendar.date(file, source.raw)
        except (RequestError, OSError) as error:
            return Skip(Reason.UNREADABLE, str(error))
        try:
            language = choose_language(source, self.languages)
        except RequestError:
            message = tr(
                f"No language is installed for {file.suffix} files.",
                f"{file.suffix} 파일을 채점할 언어가 없습니다.",
            )
            return Skip(Reason.UNAVAILABLE, message)
        except JudgeError as error:
            return Skip.of(error)
        if source.text.split() == language.starter.split():
            message = tr("It is an untouched starter file.", "아직 손대지 않은 시작 파일입니다.")
            return Skip(Reason.UNREADABLE, message)
        entry.source, entry.language, entry.dated = source, language.id, dated
        return None

    def _unrecognised(self, name: Path) -> Skip:
        for part in (name.stem, *name.parent.parts):
            if fault := self.broken.get(name_key(part)):
                return Skip(Reason.FAULT, fault)
        message = tr(
            "The path names no problem that this judge has.",
            "경로에서 이 채점기에 있는 문제를 찾지 못했습니다.",
        )
        return Skip(Reason.UNRECOGNISED, message)

    def _missing_tool(self, language_id: str | None) -> Skip | None:
        try:
            language = next(each for each in self.languages if each.id == language_id)
            find_toolchain(language, self._bench.settings)
        except (RequestError, JudgeError) as error:
            return Skip.of(error)
        return None


def _skip_duplicates(bench: Workbench, plan: Plan) -> None:
    if bench.database.exists():
        with bench.database.reading() as connection:
            for entry in plan.waiting:
                assert entry.problem and entry.source
                if known := find_source(connection, entry.problem, spellings(entry.source.raw)):
                    entry.id, entry.skip = known, already_recorded(known)
    originals: dict[tuple[str | None, bytes], Entry] = {}
    for entry in plan.waiting:
        assert entry.source
        first = originals.setdefault((entry.problem, min(spellings(entry.source.raw))), entry)
        if first is not entry:
            message = tr(f"The same code as {first.name}.", f"같은 코드가 있습니다: {first.name}")
            entry.skip = Skip(Reason.DUPLICATE, message)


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
    raise RequestError(message)
