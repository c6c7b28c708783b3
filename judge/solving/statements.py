"""A problem as it is read."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from judge.engine.engine import Engine
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import Fixed, answered_samples
from judge.guard import PluginError
from judge.kit import Limits
from judge.kit.figures import Figure, split_statement
from judge.plugins.listing import Listing, listing_of
from judge.solving.catalogue import disguised
from judge.solving.prose import Prose, images_of, written
from judge.solving.tracing import Recording, draws, record
from judge.text import locale, tr


@dataclass(frozen=True)
class Statement(Prose):
    problem: Listing
    limits: Limits
    bounds: list[str]
    samples: list[Fixed]
    worked: Recording | None
    """The first sample's trace, if it was asked for and there is one."""
    notes: dict[str, list[str | Figure]]
    """By a sample's name: how its answer comes about."""


def statement(engine: Engine, problem: str, hidden: Collection[str], *, worked: bool) -> Statement:
    """`hidden` has a running exam's problems."""
    guarded = engine.problem(problem)
    markdown, samples = guarded.statement(locale()), answered_samples(guarded)
    listing = listing_of(guarded.problem, guarded.plugin)
    if guarded.id in hidden:
        listing, worked = disguised(listing), False
    recording = record(guarded, samples[0].input) if worked and samples and draws(guarded) else None
    notes = {each.name: list(sample_note(guarded, each, locale())) for each in samples}
    prose = [markdown, *(p for note in notes.values() for p in note if isinstance(p, str))]
    return Statement(
        markdown,
        listing,
        guarded.problem.limits,
        guarded.bounds(locale()),
        samples,
        recording if recording and recording.frames else None,
        {name: note for name, note in notes.items() if note},
        images=images_of("\n\n".join(prose), guarded.problem.folder),
    )


def sample_note(guarded: GuardedProblem, sample: Fixed, locale: str) -> Iterator[str | Figure]:
    """``samples/1.en.md``. A ``steps`` block in it is drawn from the sample's own trace."""
    note = written(guarded.problem.folder / "samples", sample.name.removeprefix("sample-"), locale)
    for at, piece in enumerate(re.split(r"(?ms)^```steps[ \t]*\n([\d\s]*?)^```[ \t]*$", note)):
        yield from [_steps(guarded, sample, piece)] if at % 2 else split_statement(piece)


def _steps(guarded: GuardedProblem, sample: Fixed, numbers: str) -> Figure:
    """Each step's first board, under its caption."""
    panels = []
    for number in map(int, numbers.split()):
        frames = record(guarded, sample.input, first=number, steps=1).frames
        if not (frames and frames[0].panels):
            reason = tr(
                f"the note on {sample.name} shows step {number}, which has no board",
                f"{sample.name} 설명에 넣은 {number}단계에는 그림이 없습니다",
            )
            raise PluginError(guarded.plugin, reason)
        panels.append(replace(frames[0].panels[0], title=frames[0].caption))
    return tuple(panels)
