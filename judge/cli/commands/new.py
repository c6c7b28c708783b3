from judge.cli import output
from judge.cli.options import Lang, ProblemName
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.study.starters import as_arguments, preferred_language, working_folder, write_starter
from judge.text import tr


def command(problem: ProblemName, lang: Lang = None) -> None:
    with Workbench() as bench:
        guarded = bench.problem(problem)
        language = preferred_language(bench, lang)
        path, created = write_starter(working_folder(), guarded.id, language)
    if not created:
        raise RequestError(
            tr(
                f"{path} already exists, and was left as it is.",
                f"{path}: 이미 있어서 그대로 두었습니다.",
            )
        )
    output.say(tr(f"Wrote {path}", f"만든 파일: {path}"))
    file = as_arguments(path, language)
    output.say(
        tr(f"  Read it:   judge show {guarded.id}", f"  문제 보기:  judge show {guarded.id}"), "dim"
    )
    output.say(tr(f"  Try it:    judge run {file}", f"  예제 실행:  judge run {file}"), "dim")
    output.say(tr(f"  Submit it: judge submit {file}", f"  제출하기:   judge submit {file}"), "dim")
