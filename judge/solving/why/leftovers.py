"""Where each case passes alone: the variable that keeps what the earlier case left in it."""

import re
from collections.abc import Iterator

from judge.diagnosis.following.log import Log, split_log
from judge.diagnosis.following.series import Series
from judge.grading.grader import Grader
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.results import Failure
from judge.grading.suite import known_test
from judge.kit.cases import apart, together
from judge.solving.why.describing import variable_name
from judge.solving.why.findings import Leftover
from judge.solving.why.watching import watching


def leftover(guarded: GuardedProblem, grader: Grader, failure: Failure) -> Leftover | None:
    """The last case is watched alone and after the others. The first difference is the cause."""
    *before, last = apart(guarded.problem, failure.input or "")
    watched = watching(grader)
    # The smallest later case may change nothing at all. The earlier one, run twice, does.
    return _kept(guarded, watched, before, last) or _kept(guarded, watched, before[-1:], before[-1])


def _kept(guarded: GuardedProblem, grader: Grader, before: list[str], last: str) -> Leftover | None:
    inputs = together([*before, last]), together(before), together([last])
    tests = [known_test("", text, guarded.answer(text)) for text in inputs]
    attempts = list(grader.attempts(tests, confirm=False))
    if [each.failed for each in attempts] != [True, False, False]:
        return None
    both, earlier, alone = (split_log(each.outcome.stderr)[1] for each in attempts)
    source, start = grader.program.source.text.split("\n"), len(earlier.places)
    lasting = {each.name: each for each in both.series if not each.cut}
    printed, right = attempts[0].outcome.stdout.decode(errors="replace"), guarded.answer(inputs[0])
    ends = printed.split()[-1:], right.split()[-1:]
    found = []
    for fresh in alone.series:
        if fresh.name in lasting and not fresh.cut:
            for time, kept in _traces(fresh, lasting[fresh.name], start, alone, both, ends):
                name, line = variable_name(fresh.name.removesuffix(".#")), alone.places[time].line
                if name and line <= len(source) and not _counts_cases(name, source, line):
                    found.append((time, Leftover(name, None if fresh.rank else kept, line)))
    return min(found, key=lambda each: each[0])[1] if found else None


def _traces(
    fresh: Series,
    lasting: Series,
    start: int,
    alone: Log,
    both: Log,
    ends: tuple[list[str], list[str]],
) -> Iterator[tuple[int, int]]:
    """When the case, run alone, first writes a cell that was left over, and what was left.

    Three signs count: a sum goes on from the old value, an array's marks stay, or the old value is
    printed as the answer. `ends` has the last word of the output and of the answer.
    """
    left = {at: kept for at in lasting.timelines if (kept := lasting.last_change(at, start)[1])}
    later = {at: _values_after(lasting, at, start) for at in left}
    if any(values[:1] == [0] for values in later.values()):
        return
    ran = both.lines_run(start, float("inf"))
    for at, kept in left.items():
        times, values = (each[1:] for each in fresh.timelines.get(at, ([], [])))
        if not times or later[at][:1] == values[:1]:
            continue
        if later[at]:
            goes_on = later[at][0] == kept + values[0]
        elif fresh.rank:
            unwritten = str(alone.places[times[0]].line) not in ran
            goes_on = unwritten and not any(later.values()) and _outlives_calls(fresh)
        else:
            goes_on = kept != values[-1] and ends == ([str(kept)], [str(values[-1])])
        if goes_on:
            yield times[0], kept


def _values_after(series: Series, at: tuple[int, ...], start: int) -> list[int]:
    return [value for time, value in zip(*series.timelines[at], strict=True) if time > start]


def _outlives_calls(series: Series) -> bool:
    return series.name.rpartition(":")[0] in ("", "main")


def _counts_cases(name: str, source: list[str], line: int) -> bool:
    """The number of the case goes on from the last too, and rightly."""
    word = re.escape(name)
    heads_loop = re.search(rf"\b(for|while)\W+(\w+ +)?{word}\b", source[line - 1])
    labels = rf"""["']#(%d[^"']*|\{{\}}[^"']*)?\W*(str\(|format\()?{word}\b"""
    return bool(heads_loop) or any(re.search(labels, each) for each in source)
