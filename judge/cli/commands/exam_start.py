from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge, titles
from judge.cli.options import Json, Lang, Style, complete_problem, option
from judge.cli.views.exams import exam_title
from judge.pages.labels import problem_name, rules_line
from judge.text import tr


def command(
    problems: Annotated[
        list[str] | None,
        option(
            "--problem -p",
            "P",
            "Sit this problem; may be repeated.",
            "이 문제로 봅니다. 여러 번 쓸 수 있습니다.",
            autocompletion=complete_problem,
        ),
    ] = None,
    minutes: Annotated[
        int | None,
        option(
            "--minutes",
            "N",
            "The duration. Default: the profile's, 240.",
            "시험 시간(분)입니다. 기본값은 설정의 240분입니다.",
            min=1,
            max=100_000,
        ),
    ] = None,
    replay: Annotated[
        str | None,
        option(
            "--replay",
            "SITTING",
            "Sit a past exam, such as '2024 H1 morning'.",
            "지난 회차를 그대로 봅니다(예: '2024 상반기 오전').",
        ),
    ] = None,
    lang: Lang = None,
    style: Style = None,
    as_json: Json = False,
) -> None:
    with open_judge() as judge:
        session = judge.start_exam(
            *problems or (), minutes=minutes, language=lang, style=style, replay=replay
        )
        names = titles(judge)
    if as_json:
        output.write_json(session.to_json())
        return
    output.show(exam_title(session))
    for number, starter in enumerate(session.starters, 1):
        problem, path = starter.problem, starter.arguments
        output.say(f"\n{number}. {problem_name(problem, names)}", "bold")
        problem += f" --style {starter.style}" if starter.style != "plain" else ""
        output.say(f"   judge show {problem}\n   judge run {path}\n   judge submit {path}")
    output.say(f"\n{rules_line(session.exam.profile)}")
    output.say(
        tr(
            "Time left: judge exam status. Hand in: judge exam finish.",
            "남은 시간: judge exam status, 끝내기: judge exam finish",
        ),
        "dim",
    )
