"""The statements that record a verdict.

SQLAlchemy writes them from the tables. Loading it takes longer than judging a small solution, so
its SQL is kept in the cache, and a submission sends that straight to the driver.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from judge import stamped

_KEPT = "statements"


class Statements(NamedTuple):
    """An insert takes every column but ``id``, by name."""

    add_source: str
    add_submission: str
    add_judgement: str
    add_result: str
    add_case: str
    find_case: str
    last_place: str
    replace_first_failure: str


@cache
def statements() -> Statements:
    files = [__file__, str(Path(__file__).with_name("tables.py"))]
    if not (kept := stamped.recall(_KEPT, files)):
        stamped.keep(_KEPT, files, kept := _compiled())
    return Statements(*kept)


def _compiled() -> Statements:
    from sqlalchemy import ClauseElement, Table, bindparam, func, insert, select, update
    from sqlalchemy.dialects.sqlite import dialect

    from judge.history.tables import cases, judgements, results, sources, submissions

    def sql(statement: ClauseElement, *columns: str) -> str:
        named = dialect(paramstyle="named")
        return str(statement.compile(dialect=named, column_keys=columns))

    def adding(table: Table, *prefixes: str) -> str:
        columns = (each.name for each in table.c if each.name != "id")
        return sql(insert(table).prefix_with(*prefixes), *columns)

    same = (cases.c[name] == bindparam(name) for name in ("problem", "input_hash"))
    own = judgements.c.submission_id == bindparam("submission")
    # No two judgements of a submission have the same time: see `add_judgement`.
    first = select(func.min(judgements.c.judged_at)).where(own).scalar_subquery().correlate(None)
    return Statements(
        add_source=adding(sources, "OR IGNORE"),
        add_submission=adding(submissions),
        add_judgement=adding(judgements),
        add_result=adding(results),
        add_case=adding(cases),
        find_case=sql(select(cases.c.id).where(*same)),
        last_place=sql(select(func.max(submissions.c.place))),
        replace_first_failure=sql(
            update(judgements).where(own, judgements.c.judged_at == first), "failure"
        ),
    )
