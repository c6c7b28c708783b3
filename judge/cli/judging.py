"""What ``submit``, ``run`` and ``stress`` share on the command line."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NoReturn

from judge.cli import output
from judge.cli.options import option
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.grading.results import Verdict
from judge.solving.solution import Target, find_target
from judge.text import tr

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


def announced_target(bench: Workbench, arguments: list[str]) -> Target:
    target = find_target(bench, arguments)
    if target.guessed:
        name = f"{target.guarded.id} ({target.guarded.problem.title})"
        output.tell(tr(f"Problem, from the path: {name}", f"경로로 찾은 문제: {name}"))
    return target


def exit_code(verdict: Verdict, *, interrupted: bool = False) -> int:
    return 130 if interrupted else 0 if verdict is Verdict.AC else 1


def on_each_save(file: Path, action: Callable[[], int]) -> NoReturn:
    """Act now, and again whenever the file's content changes, until Ctrl-C."""
    from watchfiles import watch

    def content() -> bytes | None:
        try:
            return file.read_bytes() or None  # Editors empty or remove a file while they save it.
        except OSError:
            return None

    seen, code = content(), action()
    # The folder is watched, as a save often replaces the file. The timeout catches a save that
    # came while the last one was being judged.
    changes = watch(
        file.absolute().parent, recursive=False, rust_timeout=500, yield_on_timeout=True
    )
    while code != 130:
        output.tell(
            tr(f"Watching {file}. Ctrl-C stops.", f"{file} 저장을 기다립니다. Ctrl-C로 끝냅니다.")
        )
        seen = next(now for _ in changes if (now := content()) not in (None, seen))
        try:
            code = action()
        except RequestError as error:
            output.tell(f"{tr('Error', '오류')}: {error}", "red")
    raise KeyboardInterrupt
