"""The checks that a problem can be shown and found."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from judge.curriculum.levels import LEVELS
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.korean_names import NAMES_FILE
from judge.guard import plugin_call
from judge.kit import Text
from judge.text import tr, wordings

_SCAFFOLD = Path(__file__).parents[1] / "templates" / "problem"


def presentation_findings(
    guarded: GuardedProblem, seconds: float
) -> Iterator[tuple[Literal["note", "failed"], str]]:
    problem = guarded.problem
    if problem.level and problem.level not in LEVELS:
        message = tr(
            f"--level cannot find the level '{problem.level}'. Write it as 'Gold V' is written, "
            f"from '{LEVELS[0]}' to '{LEVELS[-1]}', or leave it out",
            f"난이도 '{problem.level}' 값은 --level로 찾을 수 없습니다. '{LEVELS[0]}'부터 "
            f"'{LEVELS[-1]}'까지 중 하나를 'Gold V'처럼 적거나 비워 두세요",
        )
        yield "failed", message
    if re.search("[0-9]{2}", problem.exam) and not re.match("[0-9]{4}", problem.exam):
        message = tr(
            f"--year cannot find the exam '{problem.exam}'. Put its year first: '2018 H1 AM'",
            f"시험 '{problem.exam}' 값은 --year로 찾을 수 없습니다. '2018 H1 AM'처럼 연도를 "
            "앞에 적으세요",
        )
        yield "note", message
    with plugin_call(guarded.plugin, "format.bounds", seconds):
        "".join(problem.format.bounds())
    left, faults = [], set()
    for locale in Text._fields:
        name = f"statement.{locale}.md"
        try:
            with plugin_call(guarded.plugin, "statement", seconds):
                lines = problem.statement(locale).splitlines()
        except RequestError as error:
            faults.add(str(error))
            continue
        if _scaffold(name).splitlines()[0] in lines:
            left.append(name)
    folder = problem.folder
    names = [f"{stem}.{locale}.md" for stem in ("hints", "explanation") for locale in Text._fields]
    left += [n for n in (*names, NAMES_FILE, "solutions/model.py") if is_placeholder(folder, n)]
    yield from (("failed", fault) for fault in sorted(faults))
    if any(f'"{title}"' in _title_line() for title in wordings(problem.title)):
        left.append(tr("title", "제목"))
    if listed := ", ".join(left):
        message = tr(
            f"still the placeholder text of judge problem new: {listed}",
            f"judge problem new가 넣은 예시 글이 그대로 있습니다: {listed}",
        )
        yield "note", message


def is_placeholder(folder: Path, name: str) -> bool:
    """Such a file gets one note here, and is not held against the problem that has replaced it."""
    own, original = folder / name, _SCAFFOLD / f"{name}.tmpl"
    return own.is_file() and original.is_file() and own.read_bytes() == _scaffold(name).encode()


def _scaffold(name: str) -> str:
    return (_SCAFFOLD / f"{name}.tmpl").read_text(encoding="utf-8")


def _title_line() -> str:
    return _scaffold("problem.py").partition("title = ")[2].partition("\n")[0]
