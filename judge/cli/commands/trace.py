import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from judge.cli.browser import deliver
from judge.cli.client import open_judge
from judge.cli.options import (
    FailedSubmission,
    Open,
    ProblemName,
    SavedCaseId,
    argument,
    given_input,
    option,
)
from judge.cli.views.boards import frame_lines
from judge.cli.views.terminal import console
from judge.pages.boards import left_out
from judge.pages.excerpts import excerpt
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Recording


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
    submission: FailedSubmission = None,
    case: SavedCaseId = None,
    html: Annotated[
        Path | None,
        option(
            "--html",
            "FILE",
            "Write a page that plays the trace.",
            "과정을 재생하는 HTML 파일을 만듭니다.",
        ),
    ] = None,
    open_it: Open = False,
    first: Annotated[
        int, option("--from", "STEP", "Begin at this step.", "이 단계부터 보여 줍니다.", min=1)
    ] = 1,
    steps: Annotated[
        int,
        option(
            "--steps", "N", "Keep at most this many steps.", "이 단계 수까지만 보여 줍니다.", min=1
        ),
    ] = 500,
) -> None:
    stepping = sys.stdout.isatty() and not console().is_dumb_terminal and not (html or open_it)
    window = max(7, min(25, console().height - 9, console().width // 5)) if stepping else 25
    with open_judge() as judge:
        problem, given = judge.problem_id(problem), given_input(file) if file else None
        if (file, submission, case) == (None, None, None) and sys.stdin and not sys.stdin.isatty():
            piped = given_input(Path("-"))
            given = piped if isinstance(piped, bytes) and piped.strip() else None
        recording = judge.trace(
            problem,
            given,
            submission=submission,
            case=case,
            first=first,
            steps=steps,
            window=window,
        )
    if html or open_it:
        from judge.pages.statements import trace_page

        deliver(trace_page(recording), html, f"trace-{problem}", open_it)
    elif stepping:
        from judge.cli.stepper import step_through

        step_through(recording)
    else:
        _print_frames(recording)


def _print_frames(recording: "Recording") -> None:
    for at in range(len(recording.frames)):
        print(*(line.plain for line in frame_lines(recording, at, 0, plain=True)), "", sep="\n")
    if note := left_out(recording):
        print(note)
    print(f"{tr('Answer', '정답')}:\n{excerpt(recording.answer, 1000, 1000).plain}")
