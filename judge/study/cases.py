"""The user's own cases."""

from collections.abc import Iterable

from judge import clock
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.history.cases import add_case, list_cases, remove_cases
from judge.history.records import SavedCase
from judge.study.exam_rules import current_exam
from judge.text import tr


def visible_cases(bench: Workbench, problem: str | None = None) -> list[SavedCase]:
    """Newest first, without those of a running exam's problems."""
    if not bench.database.exists():
        return []
    with bench.database.reading() as connection:
        cases = list_cases(connection, problem)
    hidden = exam.problems if (exam := current_exam()) else ()
    return [case for case in cases if case.problem not in hidden]


def hidden_cases_note() -> str:
    """A sentence to follow a list of cases, which is empty unless an exam is running."""
    if not (exam := current_exam()):
        return ""
    problems = ", ".join(exam.problems)
    return tr(
        f"Cases of {problems} are hidden until the exam ends.",
        f"{problems} 문제의 케이스는 시험이 끝난 뒤에 볼 수 있습니다.",
    )


def find_cases(bench: Workbench, ids: Iterable[int]) -> list[SavedCase]:
    by_id = {case.id: case for case in visible_cases(bench)}
    try:
        return [by_id[number] for number in ids]
    except KeyError as missing:
        message = tr(
            f"No case {missing}. See: judge case list",
            f"{missing}번 케이스가 없습니다. 목록: judge case list",
        )
        raise RequestError(f"{message}\n{hidden_cases_note()}".strip()) from None


def save_inputs(bench: Workbench, problem: str, inputs: Iterable[str], origin: str) -> list[int]:
    with bench.database.writing() as connection:
        return [add_case(connection, problem, text, origin, clock.now()) for text in inputs]


def remove_saved(bench: Workbench, ids: list[int]) -> None:
    known = [case.id for case in find_cases(bench, ids)]
    with bench.database.writing() as connection:
        remove_cases(connection, known)
