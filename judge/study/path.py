"""The learning path with the user's progress on it, and its lessons."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge import curriculum
from judge.curriculum.placing import stage_of
from judge.curriculum.techniques import STAGES, TECHNIQUES, Technique
from judge.errors import RequestError
from judge.json_values import json_of
from judge.plugins.listing import Listing, name_key
from judge.solving.catalogue import ProblemEntry, Status, study_order
from judge.solving.prose import Prose, written
from judge.text import Text, tr

_LESSONS = Path(curriculum.__file__).with_name("lessons")


@dataclass(frozen=True)
class PathStage:
    id: str
    number: int
    name: Text
    techniques: tuple[Technique, ...]
    """Those that it introduces."""
    problems: list[ProblemEntry]
    """From easy to hard."""

    @property
    def solved(self) -> int:
        return sum(each.status is Status.SOLVED for each in self.problems)

    def to_json(self) -> dict[str, Any]:
        techniques = [each._asdict() for each in self.techniques]
        return json_of(self, "id number name solved problems", techniques=techniques)


@dataclass(frozen=True)
class Lesson(Prose):
    technique: str
    name: Text
    problems: list[ProblemEntry]
    """Those that use it, in the order of the path."""

    @property
    def text(self) -> str:
        return self.markdown

    def to_json(self) -> dict[str, Any]:
        return json_of(self, "technique name text problems")


def path_order(listings: Iterable[Listing]) -> list[tuple[int, Listing]]:
    """The problems that are on the path, each with the index of its stage."""
    placed = ((stage_of(each.techniques, each.level, each.tags), each) for each in listings)
    on_path = [(stage, each) for stage, each in placed if stage is not None]
    return sorted(on_path, key=lambda pair: (pair[0], study_order(pair[1])))


def stages_of(entries: Iterable[ProblemEntry]) -> list[PathStage]:
    by_id = {each.id: each for each in entries}
    stages = [PathStage(s.id, at, s.name, s.techniques, []) for at, s in enumerate(STAGES, 1)]
    for at, listing in path_order(by_id.values()):
        stages[at].problems.append(by_id[listing.id])
    return stages


def lesson_of(name: str, stages: list[PathStage]) -> Lesson:
    technique = _technique_named(name)
    problems = [p for stage in stages for p in stage.problems if technique.id in p.techniques]
    return Lesson(written(_LESSONS, technique.id), *technique, problems)


def _technique_named(name: str) -> Technique:
    """By its id or either name, or by a part that only one of them has."""
    keys = {each: [*map(name_key, (each.id, *each.name))] for each in TECHNIQUES.values()}
    wanted = name_key(name)
    found = [each for each, names in keys.items() if wanted in names] or [
        each for each, names in keys.items() if any(wanted in n for n in names)
    ]
    if len(found) == 1:
        return found[0]
    near = ", ".join(tr(each.id, each.name.ko) for each in found[:5])
    advice = tr(f"Did you mean one of: {near}?", f"이 가운데 하나인가요: {near}") if near else ""
    raise RequestError(
        tr(f"No technique '{name}'. ", f"'{name}' 기법은 없습니다. ")
        + (advice or tr("See them all with: judge lesson", "기법 목록: judge lesson")),
        "not-found",
    )
