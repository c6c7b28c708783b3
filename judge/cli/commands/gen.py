import random
from pathlib import Path
from typing import Annotated

from judge.api import RequestError
from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import ProblemName, Seed, Size, Style, option
from judge.text import plural, tr


def command(
    problem: ProblemName,
    count: Annotated[
        int | None,
        option(
            "--count -n",
            "N",
            "How many tests to write with --out. Default: 10.",
            "--out에 만들 테스트 수입니다. 기본값은 10입니다.",
            min=1,
            max=1_000_000,
        ),
    ] = None,
    seed: Seed = None,
    size: Size = None,
    style: Style = None,
    out: Annotated[
        Path | None,
        option(
            "--out -o",
            "DIR",
            "Write NNN.in and NNN.ans here.",
            "이 폴더에 NNN.in과 NNN.ans를 만듭니다.",
        ),
    ] = None,
) -> None:
    if not out and count not in (None, 1):
        raise RequestError(
            tr(
                "Several inputs need a folder: add --out DIR.",
                "입력을 여러 개 만들려면 --out DIR로 폴더를 지정하세요.",
            )
        )
    with open_judge() as judge:
        if seed is None:
            seed = random.randrange(1_000_000)
            output.tell(f"--seed {seed}")
        if out is None:
            output.write_bytes(
                judge.generate(problem, seed=seed, size=size, style=style or "plain").encode()
            )
            return
        count = count or 10
        with Work() as work:
            judge.generate_tests(
                problem,
                out,
                seed=seed,
                count=count,
                size=size,
                style=style or "plain",
                **work.control,
            )
    output.say(
        tr(f"Wrote {plural(count, 'test')} to {out}", f"{out}에 테스트 {count:,}개를 만들었습니다.")
    )
