"""Do the fixed tests cross the format's extremes, and try tiny or dwindling states?"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from judge.grading.guarded_problem import GuardedProblem
from judge.kit.formats.sizes import Extreme, SizeRanges
from judge.text import Text, joined, plural, tr

_MORE_TINY = 24
_GAPS_IN_A_NOTE = 3
_ENDS = {"least": Text("least", "최솟값"), "greatest": Text("greatest", "최댓값")}


def check_extremes(
    guarded: GuardedProblem, inputs: Iterable[str]
) -> Iterator[tuple[Literal["ok", "note", "failed"], str]]:
    """A gap fails a problem that has the kit make its extremes, and is a note for any other."""
    if guarded.exact or not guarded.problem.can("generate"):
        return
    ranges = guarded.size_ranges()
    gaps = [_no_test_with(extreme) for extreme in _missing(ranges, inputs)]
    tiny = list(islice(guarded.tiny_cases("verify"), _MORE_TINY))
    for name, text in tiny:
        guarded.own_input(text, name)
    if not guarded.makes_extremes:
        said = gaps[:_GAPS_IN_A_NOTE] or [tr("none is missing", "빠진 극단값이 없습니다")]
        yield "note" if gaps else "ok", joined("; ", [*said, _no_tiny_cases()])
        return
    if not tiny or guarded.problem.tiny_tests < 1:
        yield "failed", _no_tiny_cases()
    elif tiny != list(islice(guarded.tiny_cases("verify"), _MORE_TINY)):
        yield (
            "failed",
            tr("one seed gave two tiny cases", "같은 시드에서 다른 작은 입력이 나왔습니다"),
        )
    elif not gaps:
        count = len(ranges.wanted())
        yield (
            "ok",
            tr(
                f"{plural(count, 'extreme')} reached; {_MORE_TINY} more tiny cases are valid",
                f"극단값 {count}가지를 모두 지나고, 작은 입력 {_MORE_TINY}개가 더 올바릅니다",
            ),
        )
    remedy = tr(
        ". Have extreme_case return the sizes that it is given, or add an edge case. If the rules "
        "forbid it, narrow the range in size_bounds",
        ". extreme_case가 받은 크기 그대로 입력을 만들게 하거나 edge_cases에 추가하세요. 규칙상 "
        "불가능하다면 size_bounds로 범위를 좁히세요",
    )
    for gap in gaps:
        yield "failed", gap + remedy


def _missing(ranges: SizeRanges, inputs: Iterable[str]) -> list[Extreme]:
    missing = ranges.wanted()
    for text in inputs:
        for reached in ranges.reached(text) if missing else ():
            missing = [extreme for extreme in missing if not extreme <= reached]
    return [extreme for extreme in missing if not any(other < extreme for other in missing)]


def _no_test_with(extreme: Extreme) -> str:
    ends = [(name, _ENDS[end]) for name, end in sorted(extreme)]
    return tr(
        "no test has " + " with ".join(f"{name} at its {end.en}" for name, end in ends),
        ", ".join(f"{name} {end.ko}" for name, end in ends) + "인 테스트가 없습니다",
    )


def _no_tiny_cases() -> str:
    return tr(
        "there are no tiny cases. Write tiny_cases, to yield long runs on tiny or dwindling "
        "states; the kit then crosses the format's extremes too",
        "작은 입력이 없습니다. 아주 작거나 점점 줄어드는 상태를 오래 진행하는 입력을 tiny_cases에 "
        "작성하세요. 그러면 입력 형식의 극단값 조합도 함께 만들어집니다",
    )
