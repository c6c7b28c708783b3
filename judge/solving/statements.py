"""A problem as it is read."""

from dataclasses import dataclass

from judge.engine.engine import Engine
from judge.grading.lock import Fixed, answered_samples
from judge.kit import Limits
from judge.kit.figures import Figure, split_statement
from judge.plugins.listing import Listing, listing_of
from judge.solving.tracing import Recording, draws, record
from judge.text import locale


@dataclass(frozen=True)
class Statement:
    problem: Listing
    limits: Limits
    markdown: str
    bounds: list[str]
    samples: list[Fixed]
    worked: Recording | None
    """The first sample's trace, if it was asked for and there is one."""

    @property
    def pieces(self) -> list[str | Figure]:
        """The runs of Markdown and the figures, in order."""
        return split_statement(self.markdown)


def statement(engine: Engine, problem: str, *, worked: bool) -> Statement:
    guarded = engine.problem(problem)
    markdown, samples = guarded.statement(locale()), answered_samples(guarded)
    recording = record(guarded, samples[0].input) if worked and samples and draws(guarded) else None
    return Statement(
        listing_of(guarded.problem, guarded.plugin),
        guarded.problem.limits,
        markdown,
        list(guarded.problem.format.bounds()),
        samples,
        recording if recording and recording.frames else None,
    )
