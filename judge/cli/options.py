"""The arguments and options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from judge.api import Judge, RequestError
from judge.cli import output
from judge.text import tr

_MORE_THAN_AN_INPUT = 65 << 20


def complete_problem(incomplete: str) -> list[str]:
    with Judge(brief=True) as judge:
        names = (name for row in judge.problems() for name in (row.id, *row.aliases))
    return [name for name in names if name.startswith(incomplete) and " " not in name]


def argument(metavar: str, en: str, ko: str, **settings: Any) -> Any:
    return typer.Argument(metavar=metavar, help=tr(en, ko), show_default=False, **settings)


def option(flags: str, metavar: str | None, en: str, ko: str, **settings: Any) -> Any:
    """`flags` is like ``"--jobs -j"``; `metavar` is None for a switch."""
    if "min" in settings:
        settings["callback"] = _refuse_nan  # which passes every range check
    return typer.Option(*flags.split(), metavar=metavar, help=tr(en, ko), **settings)


def _refuse_nan(value: Any) -> Any:
    if value != value:
        raise typer.BadParameter("nan is not a valid number.")
    return value


def problem_argument(metavar: str) -> Any:
    return argument(
        metavar,
        "A problem's id, number or Korean title.",
        "문제의 id, 번호 또는 제목입니다.",
        autocompletion=complete_problem,
    )


def inputs_argument() -> Any:
    return argument(
        "[INPUT]...",
        "Input files. Default: stdin.",
        "입력 파일입니다. 생략하면 표준 입력을 읽습니다.",
    )


def _jobs(en: str, ko: str) -> Any:
    return option("--jobs -j", "N", en, ko, min=1, max=256)


Tolerance = Annotated[
    float | None,
    option(
        "--tolerance",
        "E",
        "Accept numbers within this absolute or relative error, such as 1e-6.",
        "절대 또는 상대 오차가 이 값(예: 1e-6) 이하인 수를 정답으로 인정합니다.",
    ),
]
ProblemName = Annotated[str, problem_argument("PROBLEM")]
OptionalProblemName = Annotated[str | None, problem_argument("[PROBLEM]")]
ProblemAndFile = Annotated[
    list[str],
    argument(
        "[PROBLEM] FILE",
        "Your solution. Without PROBLEM, it is read from the file's path.",
        "채점할 코드입니다. PROBLEM을 생략하면 파일 경로에서 알아냅니다.",
        autocompletion=complete_problem,
    ),
]
FailedSubmission = Annotated[
    int | None,
    option(
        "--submission",
        "ID",
        "Use this submission's failing input.",
        "이 제출이 틀린 입력을 씁니다.",
    ),
]
SavedCaseId = Annotated[
    int | None, option("--case", "ID", "Use this saved case.", "저장된 이 케이스를 씁니다.")
]
SubmissionId = Annotated[
    int, argument("ID", "A submission, from judge history.", "judge history의 제출 번호입니다.")
]
Open = Annotated[
    bool,
    option("--open", None, "Open it as a page in your browser.", "웹 브라우저로 엽니다."),
]
Html = Annotated[
    Path | None, option("--html", "FILE", "Write it as a page.", "HTML 파일로 만듭니다.")
]
Json = Annotated[bool, option("--json", None, "Print JSON.", "JSON으로 출력합니다.")]
Lang = Annotated[
    str | None,
    option(
        "--lang -l",
        "L",
        "The language, such as cpp, java or pypy.",
        "언어입니다(예: cpp, java, pypy).",
    ),
]
Style = Annotated[
    Literal["plain", "cases", "functions"] | None,
    option(
        "--style",
        "S",
        "plain; cases (T cases, #x answer); or functions (a fixed main calls yours).",
        "plain, cases(케이스 T개, #x 답), functions(고정된 메인이 내 함수를 호출) 중 하나입니다.",
    ),
]
Jobs = Annotated[
    int | None, _jobs("How many tests to run at once.", "동시에 실행할 테스트 수입니다.")
]
BatchJobs = Annotated[
    int | None, _jobs("How many solutions to judge at once.", "동시에 채점할 코드 수입니다.")
]
Seed = Annotated[
    int | None,
    option("--seed", "S", "The same seed gives the same inputs.", "시드가 같으면 입력도 같습니다."),
]
Size = Annotated[
    float | None,
    option(
        "--size",
        "0..1",
        "From 0, the smallest, to 1, the largest.",
        "0은 가장 작은 입력, 1은 가장 큰 입력입니다.",
        min=0,
        max=1,
    ),
]


Strict = Annotated[
    bool,
    option(
        "--strict", None, "Apply the exam's strict rules.", "모의고사의 엄격한 규칙을 적용합니다."
    ),
]
Watch = Annotated[
    bool,
    option(
        "--watch -w",
        None,
        "Judge again whenever the file is saved.",
        "파일을 저장할 때마다 다시 채점합니다.",
    ),
]
EveryTest = Annotated[
    bool,
    option(
        "--all", None, "Go on after the first failure.", "틀린 테스트가 나와도 끝까지 채점합니다."
    ),
]


def problem_and_file(arguments: list[str]) -> tuple[str | None, Path]:
    if len(arguments) > 2:
        raise RequestError(
            tr(
                f"Expected [PROBLEM] FILE, got {len(arguments)} arguments. "
                "Put quotes around a name with spaces.",
                f"[PROBLEM] FILE 자리에 인자가 {len(arguments)}개 왔습니다. "
                "공백이 든 이름은 따옴표로 감싸세요.",
            )
        )
    return arguments[0] if len(arguments) == 2 else None, Path(arguments[-1])


def given_input(file: Path) -> Path | bytes:
    """``-`` stands for what is on stdin."""
    if file != Path("-"):
        return file
    if sys.stdin and sys.stdin.isatty():
        key = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        output.tell(
            tr(
                f"Type or paste the input, then press {key}.",
                f"입력을 붙여 넣은 뒤 {key}를 누르세요.",
            )
        )
    return sys.stdin.buffer.read(_MORE_THAN_AN_INPUT) if sys.stdin else b""
