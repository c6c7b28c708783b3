from pathlib import Path
from typing import Annotated

from rich.cells import set_cell_size
from rich.text import Text

from judge.api.events import Checked, Event
from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import Json, argument, complete_problem, option
from judge.cli.views.terminal import text
from judge.text import plural, tr

_MARKS = {
    "ok": ("✓", "green"),
    "note": ("!", "yellow"),
    "skipped": ("-", "dim"),
    "failed": ("✗", "red"),
}
_CHECKS = {
    "display": "표시",
    "statement": "문제 설명",
    "teaching": "학습 자료",
    "lock": "고정",
    "answers": "정답",
    "generator": "생성기",
    "extremes": "극단값",
    "trace": "과정",
    "spread": "답의 분포",
    "branches": "분기",
    "programs": "프로그램",
    "mutants": "변이",
    "plugin": "플러그인",
}


def command(
    problems: Annotated[
        list[str] | None,
        argument(
            "[PROBLEM]...",
            "Problems, by name or by folder. Default: all but the imported.",
            "문제의 이름이나 폴더입니다. 생략하면 가져온 문제만 빼고 모두 검사합니다.",
            autocompletion=complete_problem,
        ),
    ] = None,
    deep: Annotated[
        bool,
        option(
            "--deep",
            None,
            "Also mutate the reference, to measure the tests' strength.",
            "모범 풀이를 변이시켜 테스트의 강도도 잽니다.",
        ),
    ] = False,
    strengthen: Annotated[
        bool,
        option(
            "--strengthen",
            None,
            "As --deep, then add cases that kill the surviving mutants.",
            "--deep 검사 뒤, 놓친 변이를 잡는 케이스를 추가합니다.",
        ),
    ] = False,
    vectors: Annotated[
        list[Path] | None,
        option(
            "--vectors",
            "DIR",
            "Outside answers: DIR/ID.jsonl, or DIR/ID/*.in with *.ans.",
            "외부 정답입니다: DIR/ID.jsonl 또는 DIR/ID/*.in과 *.ans",
        ),
    ] = None,
    as_json: Json = False,
) -> int:
    headed = set()

    def show(event: Event) -> None:
        if isinstance(event, Checked) and not as_json:
            if event.problem not in headed:
                headed.add(event.problem)
                output.say(event.problem, "bold")
            mark, style = _MARKS[event.status]
            name = set_cell_size(tr(event.check, _CHECKS.get(event.check, event.check)), 11)
            output.show_lines([Text.assemble(text(f"  {mark} {name}", style), text(event.detail))])

    with open_judge() as judge, Work(show) as work:
        rows = judge.verify_problems(
            *problems or (), deep=deep, strengthen=strengthen, vectors=vectors or (), **work.control
        )
    output.warn(rows.warnings)
    for added in (row.added for row in rows if row.added):
        output.tell(
            tr(
                f"Added {plural(len(added), 'case')} in {added[0].parent}; verify again.",
                f"{added[0].parent}에 케이스 {len(added)}개를 더했습니다. 다시 검사하세요.",
            )
        )
    if as_json:
        output.write_json(rows.to_json())
    return 0 if not rows.warnings and all(row.ok for row in rows) else 3
