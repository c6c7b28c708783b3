from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Json, option
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import ProblemEntry

_LONG = 200


class Order(StrEnum):
    STUDY = "study"
    ID = "id"
    EXAM = "exam"


class Wanted(StrEnum):
    NEW = "new"
    TRIED = "tried"
    SOLVED = "solved"
    UNSOLVED = "unsolved"


def command(
    tags: Annotated[
        list[str] | None,
        option(
            "--tag -t",
            "T",
            "Only with this tag or technique; may be repeated.",
            "이 태그나 기법의 문제만 봅니다. 여러 번 쓸 수 있습니다.",
        ),
    ] = None,
    level: Annotated[
        str | None,
        option(
            "--level",
            "L",
            "Only this tier or level: gold, gold3.",
            "이 난이도만 봅니다(예: 골드, 골드3).",
        ),
    ] = None,
    year: Annotated[
        int | None,
        option("--year", "Y", "Only from the exams of this year.", "이 해에 출제된 문제만 봅니다."),
    ] = None,
    status: Annotated[
        Wanted | None,
        option(
            "--status",
            "S",
            "new, tried, solved or unsolved.",
            "new, tried, solved, unsolved 중 하나입니다.",
        ),
    ] = None,
    search: Annotated[
        str,
        option(
            "--search -s",
            "TEXT",
            "Only with this in the id, number, title or a technique.",
            "id, 번호, 제목, 기법에 이 말이 든 문제만 봅니다.",
            show_default=False,
        ),
    ] = "",
    order: Annotated[
        Order,
        option(
            "--order",
            "O",
            "study (easy to hard), id or exam.",
            "study(쉬운 순), id, exam 중 하나입니다.",
        ),
    ] = Order.STUDY,
    as_json: Json = False,
) -> None:
    with open_judge() as judge:
        rows = judge.problems(
            tags=tags or (),
            level=level,
            year=year,
            status=status.value if status else None,
            search=search,
            order=order.value,
        )
    output.write_json(rows.to_json()) if as_json else _show(rows, fold=not tags and not search)
    output.warn(rows.warnings)


def _show(rows: list["ProblemEntry"], *, fold: bool) -> None:
    from judge.cli.views.catalogue import problem_lines
    from judge.cli.views.terminal import console

    if not rows:
        output.say(tr("No problem matches.", "조건에 맞는 문제가 없습니다."))
        return
    # Thousands of untouched imports would scroll everything else off the screen.
    kept = [row for row in rows if row.status != "new" or not row.imported]
    hidden = len(rows) - len(kept) if fold and len(rows) > _LONG else 0
    rows = kept if hidden else rows
    output.show_lines(problem_lines(rows, console().width if console().is_terminal else 200))
    solved = sum(row.status == "solved" for row in rows)
    output.say(
        tr(f"\n{solved} of {len(rows):,} solved.", f"\n{len(rows):,}문제 중 {solved}문제 해결"),
        "dim",
    )
    if hidden:
        output.say(
            tr(
                f"{hidden:,} imported problems are not shown. "
                "See them with --tag imported or --search TEXT.",
                f"가져온 문제 {hidden:,}개는 생략했습니다. "
                "--tag imported나 --search TEXT로 볼 수 있습니다.",
            ),
            "dim",
        )
