"""Looking through past submissions, whether or not their problem or language is still installed."""

from collections.abc import Iterator
from itertools import islice

from judge.building.selection import find_language
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.results import Verdict
from judge.history.queries import Selection, is_recorded, newest_first
from judge.history.records import Summary
from judge.plugins.listing import name_key
from judge.text import tr

_BATCH = 5000


def browse(bench: Workbench, wanted: Selection, batch: int = _BATCH) -> Iterator[Summary]:
    """Newest first. No transaction stays open between batches, so a reader may take their time."""
    last = None
    while bench.database.exists():
        with bench.database.reading() as connection:
            matching = newest_first(connection, wanted, last)
            rows = list(islice(matching, batch))
            matching.close()
        yield from rows
        if len(rows) < batch:
            return
        last = rows[-1]


def problem_named(bench: Workbench, name: str) -> str:
    if listing := bench.registry.lookup(name):
        return listing.id
    for spelling in (name, name_key(name)):
        if _is_recorded(bench, "problem", spelling):
            return spelling
    return bench.registry.find(name).problem.id


def language_named(bench: Workbench, name: str) -> str:
    try:
        return find_language(name, bench.registry.languages(built_in_only=True)).id
    except RequestError:
        if _is_recorded(bench, "language", name.lower()):
            return name.lower()
        return find_language(name, bench.registry.languages()).id


def verdict_named(name: str) -> Verdict:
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


def _is_recorded(bench: Workbench, column: str, value: str) -> bool:
    if not bench.database.exists():
        return False
    with bench.database.reading() as connection:
        return is_recorded(connection, column, value)
