"""Looking through past submissions, whether or not their problem or language is still installed."""

import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from itertools import islice

from judge.engine.request import Request
from judge.errors import RequestError
from judge.grading.results import Verdict
from judge.history.queries import Selection, is_recorded, newest_first
from judge.history.records import Summary
from judge.json_values import Rows
from judge.study.days import parse_day, start_of
from judge.text import tr


def selection(
    request: Request,
    problem: str | None,
    verdicts: Sequence[str],
    language: str | None,
    since: date | str | None,
    until: date | str | None,
    search: str | None,
) -> Selection:
    return Selection(
        None if problem is None else problem_named(request, problem),
        tuple(map(_verdict_named, verdicts)),
        None if language is None else _language_named(request, language),
        None if since is None else start_of(parse_day(str(since))),
        None if until is None else start_of(parse_day(str(until)), days_later=1),
        search,
    )


def browse(
    request: Request, wanted: Selection, limit: int | None = None, after: int | None = None
) -> Rows[Summary]:
    """Newest first."""
    if not request.database.exists():
        return Rows()
    with (
        request.database.reading() as connection,
        closing(newest_first(connection, wanted, after)) as matching,
    ):
        return Rows(islice(matching, limit and min(limit, sys.maxsize)))


def problem_named(request: Request, name: str) -> str:
    from judge.plugins.listing import name_key
    from judge.solving.catalogue import lookup, problem_id

    recorded = (each for each in (name, name_key(name)) if _is_recorded(request, "problem", each))
    return request.ask(lookup, name) or next(recorded, None) or request.ask(problem_id, name)


def _language_named(request: Request, name: str) -> str:
    from judge.solving.catalogue import language_id

    known = _is_recorded(request, "language", name.lower())
    return name.lower() if known else request.ask(language_id, name)


def _verdict_named(name: str) -> Verdict:
    try:
        return Verdict(name.strip().upper())
    except ValueError:
        names = ", ".join(Verdict)
        raise RequestError(
            tr(
                f"No verdict '{name}'. The verdicts are: {names}",
                f"'{name}' 결과는 없습니다. 쓸 수 있는 값: {names}",
            )
        ) from None


def _is_recorded(request: Request, column: str, value: str) -> bool:
    if not request.database.exists():
        return False
    with request.database.reading() as connection:
        return is_recorded(connection, column, value)
