"""Lists of submissions: for the terminal, and as CSV."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.text import Text

from judge.cli.views.terminal import verdict_style
from judge.pages.inert import inert
from judge.pages.labels import memory, passed, problem_name, when
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Listing, Summary

_ID, _WHEN, _PROBLEM, _VERDICT, _PASSED, _LANGUAGE, _TIME, _MEMORY, _NOTE = range(9)
_NUMBERS = (_ID, _PASSED, _TIME, _MEMORY)
_NOTE_ROOM = 16
_COLUMNS = (
    "id problem language verdict time_ms memory_kb tests_passed tests_total submitted_at file "
    "origin strict exam_id note autosave style"
)


def one_line(value: str) -> str:
    return " ".join(inert(value).split())


def no_submissions() -> str:
    return tr(
        "No submissions yet. Pick a problem with: judge next\n"
        "Or bring in the solutions that you have: judge import DIR",
        "아직 제출이 없습니다. 풀 문제 고르기: judge next\n풀어 둔 코드 가져오기: judge import DIR",
    )


def history_lines(
    summaries: Sequence[Summary], width: int | None, titles: Mapping[str, Listing]
) -> Iterator[Text]:
    """A heading, and one line for each. Columns give way to fit `width`, if there is one."""
    headings = tr(
        "ID,When,Problem,Verdict,Passed,Lang,Time,Memory,Note",
        "ID,제출 시각,문제,결과,통과,언어,시간,메모리,메모",
    ).split(",")
    rows = [headings, *(_cells(summary, titles) for summary in summaries)]
    sizes = dict(enumerate(max(map(cell_len, column)) for column in zip(*rows, strict=True)))
    if not any(summary.note for summary in summaries):
        del sizes[_NOTE]
    if width:
        sizes = _fitted(sizes, width)
    for row, summary in zip(rows, (None, *summaries), strict=True):
        styles = {_VERDICT: verdict_style(summary.verdict), _NOTE: "cyan"} if summary else {}
        cells = []
        for column, size in sizes.items():
            cell = Text(row[column], styles.get(column, "") if summary else "bold")
            cell.truncate(size, overflow="ellipsis")
            cell.align("right" if column in _NUMBERS else "left", size)
            cells.append(cell)
        line = Text("  ").join(cells)
        line.rstrip()
        yield line


def _cells(summary: Summary, titles: Mapping[str, Listing]) -> list[str]:
    ran = summary.verdict != "CE"
    return [
        str(summary.id),
        when(summary.submitted_at),
        one_line(problem_name(summary.problem, titles)),
        summary.verdict,
        passed(summary) if ran else "",
        one_line(summary.language),
        f"{summary.time_ms} ms" if ran else "",
        memory(summary.memory_kb) if ran else "",
        one_line(summary.note),
    ]


def _fitted(wanted: dict[int, int], width: int) -> dict[int, int]:
    sizes = {column: min(size, 24) for column, size in wanted.items()}
    if _NOTE in sizes:
        sizes[_NOTE] = min(sizes[_NOTE], _NOTE_ROOM)

    def spare() -> int:
        return width - sum(sizes.values()) - 2 * (len(sizes) - 1)

    for column in (_MEMORY, _TIME, _PASSED, _LANGUAGE):
        if spare() < 0:
            del sizes[column]
    for column, least in ((_NOTE, 8), (_PROBLEM, 8), (_NOTE, 4)):
        if column in sizes:
            sizes[column] = min(wanted[column], max(least, sizes[column] + spare()))
    return sizes


def history_csv(summaries: Iterable[Summary]) -> str:
    """The fields of the JSON, without the byte order mark."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(_COLUMNS.split())
    writer.writerows(map(_sheet_cell, summary.to_json().values()) for summary in summaries)
    return sheet.getvalue()


def _sheet_cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # Excel on Windows shows the decomposed Hangul of a macOS file name letter by letter.
    cell = unicodedata.normalize("NFC", inert(value))
    formula = unicodedata.normalize("NFKC", cell.lstrip()[:1]) in ("=", "+", "-", "@")
    return f"'{cell}" if formula or cell.startswith(("\t", "\n")) else cell
