import sys
from collections.abc import Iterator
from itertools import chain, islice
from typing import Annotated

from judge.cli import output
from judge.cli.options import Json, Lang, OptionalProblemName, option
from judge.cli.paging import can_page, page
from judge.cli.views.documents import summary_json
from judge.cli.views.history import history_csv, history_lines, no_submissions
from judge.cli.views.terminal import console
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.history.queries import Selection
from judge.history.records import Summary
from judge.study.browsing import browse, language_named, problem_named, verdict_named
from judge.study.days import parse_day, start_of
from judge.text import tr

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
    with Workbench() as bench:
        wanted = Selection(
            None if problem is None else problem_named(bench, problem),
            tuple(verdict_named(name) for each in verdicts or () for name in each.split(",")),
            None if lang is None else language_named(bench, lang),
            None if since is None else start_of(parse_day(since)),
            None if until is None else start_of(parse_day(until), days_later=1),
            search,
        )
        everything = (as_json or as_csv) and not limit
        found = browse(bench, wanted) if everything else browse(bench, wanted, 2 * _UNPAGED)
        rows = islice(found, limit and min(limit, sys.maxsize))
        if as_json:
            output.write_json([summary_json(row) for row in rows])
        elif as_csv:
            # Without the mark, Excel reads the file in the system's code page.
            encoding = "utf-8" if sys.stdout.isatty() else "utf-8-sig"
            output.write_bytes(history_csv(rows).encode(encoding))
        elif first := next(rows, None):
            _show(chain([first], rows), limited=limit is not None)
        elif next(browse(bench, Selection(), 1), None):
            output.say(tr("No submission matches.", "조건에 맞는 제출이 없습니다."))
        else:
            output.say(no_submissions())


def _show(rows: Iterator[Summary], *, limited: bool) -> None:
    width = console().width if sys.stdout.isatty() else None
    if can_page():
        page(rows, lambda screenful: history_lines(screenful, width))
        return
    output.show_lines(history_lines(list(rows if limited else islice(rows, _UNPAGED)), width))
    if next(rows, None):
        output.tell(
            tr(
                f"These are the newest {_UNPAGED}. For more, give --limit N, --json or --csv.",
                f"최근 {_UNPAGED}개입니다. 더 보려면 --limit N, --json, --csv를 쓰세요.",
            )
        )
