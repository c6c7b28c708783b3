"""The arguments and options that several commands share."""

from typing import Annotated, Any

import typer

from judge.text import tr


def complete_problem(incomplete: str) -> list[str]:
    from judge.plugins.registry import Registry
    from judge.settings import Settings

    names = (name for row in Registry(Settings()).listings() for name in (row.id, *row.aliases))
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
Jobs = Annotated[
    int | None,
    option(
        "--jobs -j",
        "N",
        "How many tests to run at once.",
        "동시에 실행할 테스트 수입니다.",
        min=1,
        max=256,
    ),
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
