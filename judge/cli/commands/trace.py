import sys
from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.options import ProblemName, argument, option
from judge.cli.views.boards import frame_lines, left_out
from judge.cli.views.terminal import console
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.files import write_page
from judge.grading.guarded_problem import GuardedProblem
from judge.pages.excerpts import excerpt
from judge.solving.inputs import STDIN, cleaned, read_input, valid_input
from judge.solving.tracing import DEFAULT_STEPS, Recording, first_sample, record, stored_input
from judge.study.exam_rules import refuse_during_exam
from judge.text import tr


def command(
    problem: ProblemName,
    file: Annotated[
        Path | None,
        argument(
            "[INPUT]",
            "An input file. Default: piped input, or the first sample.",
            "입력 파일입니다. 생략하면 파이프로 받은 입력이나 첫 예제를 씁니다.",
        ),
    ] = None,
    submission: Annotated[
        int | None,
        option(
            "--submission",
            "ID",
            "Trace this submission's failing input.",
            "이 제출이 틀린 입력을 씁니다.",
        ),
    ] = None,
    case: Annotated[
        int | None, option("--case", "ID", "Trace this saved case.", "저장된 이 케이스를 씁니다.")
    ] = None,
    html: Annotated[
        Path | None,
        option(
            "--html",
            "FILE",
            "Write a page that plays the trace.",
            "과정을 재생하는 HTML 파일을 만듭니다.",
        ),
    ] = None,
    first: Annotated[
        int, option("--from", "STEP", "Begin at this step.", "이 단계부터 보여 줍니다.", min=1)
    ] = 1,
    steps: Annotated[
        int,
        option(
            "--steps", "N", "Keep at most this many steps.", "이 단계 수까지만 보여 줍니다.", min=1
        ),
    ] = DEFAULT_STEPS,
) -> None:
    if sum(given is not None for given in (file, submission, case)) > 1:
        raise RequestError(
            tr(
                "Give only one of INPUT, --submission and --case.",
                "INPUT, --submission, --case 중 하나만 쓰세요.",
            )
        )
    stepping = sys.stdout.isatty() and not console().is_dumb_terminal and not html
    with Workbench() as bench:
        guarded = bench.problem(problem)
        refuse_during_exam(guarded.id, "trace")
        guarded.require("solve")
        text = stored_input(bench, guarded, submission, case) or _given_input(guarded, file)
        window = max(7, min(25, console().height - 9, console().width // 5)) if stepping else 25
        recording = record(guarded, text, first=first, steps=steps, window=window)
    if not recording.frames:
        total = recording.steps
        raise RequestError(
            tr(f"This trace has only {total:,} steps.", f"이 과정은 {total:,}단계뿐입니다.")
            if total
            else tr(f"{guarded.id} draws no trace.", f"{guarded.id} 문제는 과정을 그리지 않습니다.")
        )
    if html:
        from judge.pages.statements import trace_page

        write_page(html, trace_page(guarded.problem, recording))
        output.say(tr(f"Wrote {html}", f"만든 파일: {html}"))
    elif stepping:
        from judge.cli.stepper import step_through

        step_through(recording)
    else:
        _print_frames(recording)


def _given_input(guarded: GuardedProblem, file: Path | None) -> str:
    if file:
        return valid_input(guarded, file)
    piped = "" if not sys.stdin or sys.stdin.isatty() else read_input(STDIN)
    return cleaned(guarded, piped, "stdin") if piped.strip() else first_sample(guarded)


def _print_frames(recording: Recording) -> None:
    for at in range(len(recording.frames)):
        print(*(line.plain for line in frame_lines(recording, at, 0, plain=True)), "", sep="\n")
    if note := left_out(recording):
        print(note)
    print(f"{tr('Answer', '정답')}:\n{excerpt(recording.answer, 1000, 1000).plain}")
