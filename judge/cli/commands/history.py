import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated

from judge.api import RequestError
from judge.cli import output
from judge.cli.client import open_judge, titles
from judge.cli.options import Json, Lang, OptionalProblemName, option
from judge.cli.paging import can_page, page
from judge.cli.views.history import history_csv, history_lines, no_submissions
from judge.cli.views.terminal import console
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Listing, Summary

_UNPAGED = 50


def command(
    problem: OptionalProblemName = None,
    verdicts: Annotated[
        list[str] | None,
        option(
            "--verdict",
            "V",
            "Only this verdict, such as WA; may be repeated.",
            "이 결과만 봅니다(예: WA). 여러 번 쓸 수 있습니다.",
        ),
    ] = None,
    lang: Lang = None,
    since: Annotated[
        str | None,
        option(
            "--since",
            "DATE",
            "From this day on: 2026-03-07, today or yesterday.",
            "이 날부터 봅니다(예: 2026-03-07, 오늘, 어제).",
        ),
    ] = None,
    until: Annotated[
        str | None,
        option("--until", "DATE", "Up to the end of this day.", "이 날까지 봅니다(그날 포함)."),
    ] = None,
    search: Annotated[
        str | None,
        option(
            "--search -s", "TEXT", "Only with this in the note.", "메모에 이 말이 든 제출만 봅니다."
        ),
    ] = None,
    limit: Annotated[
        int | None,
        option("--limit -n", "N", "Only the newest N.", "최근 N개만 봅니다.", min=1),
    ] = None,
    as_json: Json = False,
    as_csv: Annotated[
        bool,
        option("--csv", None, "Print CSV, for a spreadsheet.", "엑셀용 CSV로 출력합니다."),
    ] = False,
) -> None:
    if as_json and as_csv:
        raise RequestError(
            tr("Give --json or --csv, not both.", "--json과 --csv는 함께 쓸 수 없습니다.")
        )
    with open_judge() as judge:
        wanted = [name for each in verdicts or () for name in each.split(",")]
        find = partial(
            judge.history,
            problem,
            verdicts=wanted,
            language=lang,
            since=since,
            until=until,
            search=search,
        )
        rows = islice(_pages(find), limit and min(limit, sys.maxsize))
        if as_json:
            output.write_json(find(limit=limit).to_json())
        elif as_csv:
            # Without the mark, Excel reads the file in the system's code page.
            encoding = "utf-8" if sys.stdout.isatty() else "utf-8-sig"
            output.write_bytes(history_csv(find(limit=limit)).encode(encoding))
        elif first := next(rows, None):
            _show(chain([first], rows), titles(judge), limited=limit is not None)
        elif judge.history(limit=1):
            output.say(tr("No submission matches.", "조건에 맞는 제출이 없습니다."))
        else:
            output.say(no_submissions())


def _pages(find: Callable[..., Sequence["Summary"]]) -> Iterator["Summary"]:
    """No more is read than is shown."""
    after = None
    while len(rows := find(limit=2 * _UNPAGED, after=after)) == 2 * _UNPAGED:
        yield from rows
        after = rows[-1].id
    yield from rows


def _show(rows: Iterator["Summary"], names: Mapping[str, "Listing"], *, limited: bool) -> None:
    width = console().width if sys.stdout.isatty() else None
    if can_page():
        page(rows, lambda screenful: history_lines(screenful, width, names))
        return
    output.show_lines(
        history_lines(list(rows if limited else islice(rows, _UNPAGED)), width, names)
    )
    if next(rows, None):
        output.tell(
            tr(
                f"These are the newest {_UNPAGED}. For more, give --limit N, --json or --csv.",
                f"최근 {_UNPAGED}개입니다. 더 보려면 --limit N, --json, --csv를 쓰세요.",
            )
        )
