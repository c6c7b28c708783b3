"""The user's own cases."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from judge import clock
from judge.engine.request import Request
from judge.errors import RequestError
from judge.history.cases import list_cases, remove_cases
from judge.history.recording import add_case
from judge.history.records import HistoryError, SavedCase, Submission
from judge.json_values import Rows
from judge.solving.stressing import StressResult
from judge.text import tr


@dataclass(frozen=True)
class StoredInput:
    """A saved case's input, or the one that a submission failed on."""

    problem: str
    text: str

    @classmethod
    def of(cls, stored: Submission | SavedCase) -> Self:
        holder = stored.report.failure if isinstance(stored, Submission) else stored
        if not (holder and holder.input):
            raise RequestError(
                tr(
                    f"Submission {stored.id} has no failing input.",
                    f"{stored.id}번 제출에는 틀린 입력이 없습니다.",
                ),
                "not-found",
            )
        return cls(stored.problem, holder.input)

    def input_for(self, problem: str) -> str:
        if self.problem != problem:
            raise RequestError(
                tr(
                    f"That input is of {self.problem}, not {problem}.",
                    f"{problem} 문제가 아니라 {self.problem} 문제의 입력입니다.",
                )
            )
        return self.text


def saved_cases(request: Request, problem: str | None = None) -> Rows[SavedCase]:
    """Newest first."""
    if not request.database.exists():
        return Rows()
    with request.database.reading() as connection:
        return Rows(list_cases(connection, problem))


def find_case(visible: Rows[SavedCase], number: int | None) -> SavedCase:
    for case in visible:
        if case.id == number:
            return case
    message = tr(
        f"No case {number}. See: judge case list",
        f"{number}번 케이스가 없습니다. 목록: judge case list",
    )
    raise RequestError("\n".join([message, *visible.warnings]), "not-found")


def save_inputs(request: Request, problem: str, inputs: Iterable[str], origin: str) -> list[int]:
    with request.database.recording() as connection:
        return [add_case(connection, problem, text, origin, clock.now()) for text in inputs]


def with_case(request: Request, result: StressResult, text: str) -> StressResult:
    try:
        return replace(result, case_id=save_inputs(request, result.problem, [text], "stress")[0])
    except HistoryError as error:
        lost = tr("The counterexample was not saved.", "반례는 저장되지 않았습니다.")
        return replace(result, warnings=(*result.warnings, f"{lost} {error}"))


def remove_saved(request: Request, cases: list[SavedCase]) -> None:
    with request.database.writing() as connection:
        remove_cases(connection, [case.id for case in cases])
