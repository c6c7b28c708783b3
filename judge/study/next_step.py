"""The one thing to do next: from what is unfinished, what is due, weak techniques and the path."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import groupby
from typing import Any, Literal

from judge.curriculum.names import technique_name
from judge.curriculum.placing import EXAM_STAGE
from judge.curriculum.techniques import STAGES, TECHNIQUES
from judge.json_values import json_of
from judge.plugins.listing import Listing
from judge.study.path import path_order
from judge.study.record import Study
from judge.study.review import Reason, Review, review_of
from judge.study.stats import stats_of
from judge.text import plural, tr

_STILL_FRESH = timedelta(7)
"""A problem that was left for longer than this is for ``review`` to list."""


@dataclass(frozen=True)
class NextStep:
    reason: Literal["running-exam", "unsolved", "due", "weak-technique", "path", "mock-exam"]
    why: str
    listing: Listing | None = None
    """None where the step is to start a mock exam."""
    lessons: tuple[str, ...] = ()
    """The techniques to read up on first."""
    others: tuple["NextStep", ...] = ()
    """The best choice for each other reason."""
    review: Review | None = None
    """What it was chosen from, for a screen that shows both. None in an exam and in `others`."""

    @property
    def problem(self) -> str | None:
        return self.listing.id if self.listing else None

    def to_json(self) -> dict[str, Any]:
        title = self.listing and self.listing.title
        return json_of(self, "problem reason why lessons others", title=title)


def next_step(study: Study) -> NextStep:
    if running := study.running:
        waiting = (each.problem for each in running.standings if each.time_to_ac is None)
        why = tr("the exam is running", "모의고사가 진행 중입니다")
        return NextStep("running-exam", why, study.listings.get(next(waiting, "")))
    reviewed_today = any(
        track.solved_on == study.today and track.attempts != track.attempts_to_ac
        for track in study.tracks.values()
    )
    review = review_of(study)
    steps = [*_from_review(study, review), *_for_weakness(study), _on_path(study)]
    # One review a day comes first. A backlog of them must not hold up the path.
    steps.sort(key=lambda step: reviewed_today and step.reason == "due")
    first, *others = (s for n, s in enumerate(steps) if s.problem not in _problems(steps[:n]))
    return replace(first, others=tuple(others), review=review)


def _problems(steps: list[NextStep]) -> set[str | None]:
    return {step.problem for step in steps}


def _from_review(study: Study, review: Review) -> Iterator[NextStep]:
    for _, (each, *_) in groupby(review.suggestions, lambda each: each.reason):
        if each.reason is Reason.DUE:
            why = tr("due for review: ", "복습할 때가 되었습니다: ") + each.why
            yield NextStep("due", why, each.listing)
        elif each.track and study.today - each.track.last_day <= _STILL_FRESH:
            why = tr("you left it unfinished: ", "풀다 만 문제입니다: ") + each.why
            yield NextStep("unsolved", why, each.listing)


def _for_weakness(study: Study) -> Iterator[NextStep]:
    weak = {name: tally for name, tally in stats_of(study).techniques.items() if tally.weak}
    fresh = [p for stage, p in path_order(study.listings.values()) if stage != EXAM_STAGE]
    for name in sorted(weak, key=lambda name: (weak[name].strength, -weak[name].failures)):
        for listing in fresh:
            if name in listing.techniques and listing.id not in study.tracks:
                tally, said = weak[name], technique_name(name)
                why = tr(
                    f"you fail most at '{said}': {tally.unaided} of {tally.attempted} solved "
                    f"at once and unaided, {plural(tally.failures, 'failed attempt')}",
                    f"'{said}' 기법에서 가장 많이 틀립니다: {tally.attempted}문제 중 "
                    f"{tally.unaided}문제를 혼자 한 번에 맞혔고, {tally.failures}번 틀렸습니다",
                )
                yield NextStep("weak-technique", why, listing, (name,) * (name in TECHNIQUES))
                return


def _on_path(study: Study) -> NextStep:
    tried = (study.listings[each] for each in study.tracks if each in study.listings)
    met = {technique for listing in tried for technique in listing.techniques}
    placed = [pair for pair in path_order(study.listings.values()) if pair[0] != EXAM_STAGE]
    unsolved = [
        (n, p) for n, p in placed if not (p.id in study.tracks and study.tracks[p.id].solved)
    ]
    # What was tried and left comes last, so that one hard problem does not block the way.
    for at, listing in sorted(unsolved, key=lambda pair: pair[1].id in study.tracks):
        total, left = (sum(stage == at for stage, _ in each) for each in (placed, unsolved))
        name, done = STAGES[at].name, total - left
        why = tr(
            f"next on the path, in stage {at + 1} ({name.en}), where {done} of {total} are solved",
            f"학습 경로 {at + 1}단계({name.ko})의 다음 문제입니다. {total}문제 중 {done}문제 해결",
        )
        new = (each for each in listing.techniques if each in TECHNIQUES and each not in met)
        return NextStep("path", why, listing, tuple(new))
    why = tr("you have reached the end of the path", "학습 경로의 문제를 모두 풀었습니다")
    return NextStep("mock-exam", why)
