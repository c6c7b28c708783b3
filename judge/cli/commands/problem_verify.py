from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

from judge.authoring.locking import add_killing_cases, contract_for, named_problems, write_lock
from judge.cli import output
from judge.cli.options import Json, argument, complete_problem, option
from judge.cli.progress import Progress
from judge.cli.views.findings import finding_line
from judge.engine.engine import Workbench
from judge.study.exam_rules import refuse_during_exam
from judge.text import plural, tr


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
    rows = []
    with Workbench() as bench, Progress() as progress:
        faults = [] if problems else bench.registry.faults()
        output.warn(faults)
        names = problems or [row.id for row in bench.registry.listings() if not row.imported]
        for guarded in (each for name in names for each in named_problems(bench, name)):
            refuse_during_exam(guarded.id, "problem verify")
            if not as_json:
                output.say(guarded.id, "bold")
            contract = contract_for(bench, guarded, vectors or ())
            contract.on_mutant = partial(progress.update, tr("Mutants", "변이"))
            progress.update(tr(f"Checking {guarded.id}", f"{guarded.id} 검사 중"))
            findings = []
            for finding in contract.findings(deep=deep or strengthen):
                findings.append(finding)
                if not as_json:
                    progress.clear()
                    output.show_lines([finding_line(finding)])
                progress.update(tr(f"Checking {guarded.id}", f"{guarded.id} 검사 중"))
            progress.clear()
            strength = contract.strength
            if strengthen and strength and strength.survivors:
                added = add_killing_cases(guarded, strength)
                write_lock(guarded)
                output.tell(
                    tr(
                        f"Added {plural(len(added), 'case')} in {added[0].parent}; verify again.",
                        f"{added[0].parent}에 케이스 {len(added)}개를 더했습니다. 다시 검사하세요.",
                    )
                )
            rows.append(
                {
                    "problem": guarded.id,
                    "ok": all(finding.status != "failed" for finding in findings),
                    "findings": [asdict(finding) for finding in findings],
                    "mutants": dict(strength.fates) if strength else None,
                }
            )
    if as_json:
        output.write_json(rows)
    return 0 if not faults and all(row["ok"] for row in rows) else 3
