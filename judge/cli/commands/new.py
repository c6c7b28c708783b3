from judge.api import RequestError
from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import Lang, ProblemName, Style
from judge.text import tr


def command(problem: ProblemName, lang: Lang = None, style: Style = None) -> None:
    with open_judge() as judge:
        starter = judge.new_solution(problem, language=lang, style=style or "plain")
    problem, path, file = starter.problem, starter.path, starter.arguments
    if not starter.created:
        raise RequestError(
            tr(
                f"{path} already exists, and was left as it is.",
                f"{path}: 이미 있어서 그대로 두었습니다.",
            )
        )
    output.say(tr(f"Wrote {path}", f"만든 파일: {path}"))
    if main := starter.main:
        output.say(tr(f"To run it in an IDE: {main}", f"IDE에서 실행할 파일: {main}"))
    problem += f" --style {style}" if style else ""
    output.say(
        tr(f"  Read it:   judge show {problem}", f"  문제 보기:  judge show {problem}"), "dim"
    )
    output.say(tr(f"  Try it:    judge run {file}", f"  예제 실행:  judge run {file}"), "dim")
    output.say(tr(f"  Submit it: judge submit {file}", f"  제출하기:   judge submit {file}"), "dim")
