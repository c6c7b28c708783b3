"""Find the run of neighbouring numbers with the largest sum."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.kit import (
    Board,
    Format,
    Int,
    Limits,
    Line,
    Problem,
    Rng,
    Row,
    Text,
    Tone,
    Trace,
    hookimpl,
    require,
)


@dataclass(frozen=True)
class Case:
    """The format's values, by name. `n` is left out, being the length of the list."""

    values: list[int]


class BestRunProblem(Problem[Case]):
    id = "best-run"
    title = Text("The best run", "가장 좋은 구간")
    tags = ("dp",)
    limits = Limits(seconds=1, memory_mb=256)
    # One declaration gives the parser, the validator, the shrinker and the statement's bounds.
    format = Format(
        Line(Int("n", 1, 1000)),
        Row(Int("values", -100, 100), "n"),
        into=Case,
    )
    random_tests = 12

    def validate(self, case: Case) -> None:
        """The rules that the format cannot state."""
        require(any(case.values), "some value must not be 0", "0이 아닌 값이 있어야 합니다")

    def solve(self, case: Case, trace: Trace) -> int:
        best, total, start = case.values[0], 0, 0
        for at, value in enumerate(case.values):
            if total < 0:
                total, start = 0, at
            total += value
            best = max(best, total)
            if trace.step():
                run = {(0, column): Tone.GREEN for column in range(start, at + 1)}
                trace.show(
                    Text(f"The best run that ends at {at}", f"{at}번에서 끝나는 가장 좋은 구간"),
                    Board([case.values], marks=run, focus=(0, at)),
                    values={Text("sum", "합"): total, Text("best", "최댓값"): best},
                )
        return best

    def generate(self, rng: Rng, size: float) -> Case:
        """`size` runs from 0, the smallest input, to 1, the largest."""
        largest = rng.choice((3, 100))  # small values make ties, which break more solutions
        values = rng.ints(rng.scaled(size, 1, 1000), -largest, largest)
        return Case(values if any(values) else [1, *values[1:]])

    def edge_cases(self, rng: Rng) -> Iterator[tuple[str, Case]]:
        yield "one-value", Case([7])
        yield "all-negative", Case([-5, -2, -9])
        yield "best-comes-last", Case([8, -9, 4, 5])
        yield "all-lowest", Case([-100] * 1000)
        yield "all-highest", Case([100] * 1000)


@hookimpl
def judge_problems() -> list[BestRunProblem]:
    return [BestRunProblem()]
