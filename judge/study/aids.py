"""Giving hints and explanations, and remembering that they were seen."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from judge import clock
from judge.engine.request import Request
from judge.errors import RequestError
from judge.history import quick_reads
from judge.history.aids import EXPLANATION, add_aid, list_aids
from judge.history.queries import every_mark
from judge.history.records import HistoryError, to_millis
from judge.json_values import json_of
from judge.solving.prose import Prose
from judge.solving.teaching import Explanation, explanation, hints
from judge.study import days
from judge.text import tr


@dataclass(frozen=True)
class Hint:
    problem: str
    total: int
    seen: Sequence[Prose]
    """This one, after those before it."""
    warnings: tuple[str, ...] = ()

    @property
    def number(self) -> int:
        return len(self.seen)

    @property
    def text(self) -> str:
        return self.seen[-1].markdown if self.seen else ""

    def to_json(self) -> dict[str, Any]:
        earlier = [each.markdown for each in self.seen[:-1]]
        return json_of(self, "problem number total text", earlier=earlier)


def next_hint(request: Request, problem: str) -> Hint:
    """After the last, the last again."""
    every, number = request.ask(hints, problem), 1
    try:
        with request.database.writing() as connection:
            number = min(_hints_seen(connection, problem) + 1, len(every))
            add_aid(connection, problem, number, clock.now())
    except HistoryError as error:
        return Hint(problem, len(every), every[:number], (_not_recorded(error),))
    return Hint(problem, len(every), every[:number])


def hints_so_far(request: Request, problem: str) -> Hint:
    every, number = request.ask(hints, problem), 0
    if request.database.exists():
        with request.database.reading() as connection:
            number = _hints_seen(connection, problem)
    return Hint(problem, len(every), every[:number])


def explain(request: Request, problem: str, language: str | None, *, spoil: bool) -> Explanation:
    latest, solved = None, False
    with suppress(HistoryError):  # Saving says what is wrong.
        latest = quick_reads.latest_language(request.database.path)
        solved = quick_reads.solved_by_problem(request.database.path).get(problem, False)
    found = request.ask(explanation, problem, language, latest)
    if not (solved or spoil):
        raise RequestError(
            tr(
                f"You have not solved {problem}, and the explanation gives the solution away.",
                f"{problem} 문제를 아직 맞히지 못했습니다. 해설에는 풀이가 모두 나옵니다.",
            ),
            "unsolved",
        )
    try:
        with request.database.writing() as connection:
            add_aid(connection, problem, EXPLANATION, clock.now())
    except HistoryError as error:
        return replace(found, warnings=(*found.warnings, _not_recorded(error)))
    return found


def _hints_seen(connection: Connection, problem: str) -> int:
    """Whoever comes back to a problem that they solved on an earlier day starts from the first."""
    midnight = to_millis(days.start_of(days.today()))
    marks = every_mark(connection, problem)
    solved = max((m.place for m in marks if m.verdict == "AC" and m.millis < midnight), default=0)
    return max((a.hint for a in list_aids(connection, problem) if a.place > solved), default=0)


def _not_recorded(error: HistoryError) -> str:
    return tr("Your history has no record of this. ", "열람 기록을 남기지 못했습니다. ") + str(
        error
    )
