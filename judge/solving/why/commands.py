"""In a problem of commands, the one that gets the first wrong answer."""

from itertools import zip_longest

from judge.grading.guarded_problem import GuardedProblem
from judge.grading.results import Failure
from judge.kit import Trace
from judge.solving.why.findings import WrongCommand

_MOST_COMMANDS = 2000
_MOST_EARLIER = 6


def wrong_command(guarded: GuardedProblem, failure: Failure) -> WrongCommand | None:
    trace = Trace(frames=_MOST_COMMANDS, raw=True)
    answer = guarded.answer(failure.input or "", trace).splitlines()
    own = [line for line in (failure.actual or "").splitlines() if line.strip()]
    pairs = enumerate(zip_longest(answer, own, fillvalue=""), 1)
    wrong = next(((n, *pair) for n, pair in pairs if pair[0].split() != pair[1].split()), None)
    # With several right answers, a line that differs need not be a wrong one.
    if not wrong or len(own) > len(answer) or guarded.problem.can("check"):
        return None
    line, expected, actual = wrong
    for at, moment in enumerate(trace.moments):
        if moment.printed >= line:
            earlier = [each for each in trace.moments[:at] if each.touches & moment.touches]
            return WrongCommand(
                step=moment.frame.step,
                caption=moment.frame.caption,
                rule=str(moment.step.rule),
                expected=expected,
                actual=actual,
                before=trace.moments[at - 1].frame if at else None,
                earlier=tuple(each.frame.caption for each in earlier[-_MOST_EARLIER:]),
            )
    return None
