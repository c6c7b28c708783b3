"""Which input `Judge.debug` takes."""

import os
from dataclasses import replace
from pathlib import Path

from judge.engine.request import Request
from judge.errors import JudgeError
from judge.grading.results import Verdict
from judge.solving.debugging.editor import workspace_of
from judge.solving.debugging.session import DebugSession, prepare
from judge.solving.inputs import Input


def debug(
    request: Request,
    problem: str,
    path: Path,
    given: Input | None,
    submission: int | None,
    language: str | None,
    *,
    vscode: bool,
) -> DebugSession:
    warnings = []
    if given is None:
        try:
            submission, given = _latest_failure(request, problem)
        except JudgeError as error:
            warnings.append(str(error))
    path = Path(os.path.abspath(path))  # noqa: PTH100 (an editor knows a link by its own name)
    session = request.ask(
        prepare,
        problem,
        path,
        given=given,
        language=language,
        workspace=workspace_of(path, Path.cwd()),
        vscode=vscode,
    )
    return replace(session, submission=submission, report=session.report.warned(*warnings))


def _latest_failure(request: Request, problem: str) -> tuple[int, str] | tuple[None, None]:
    from judge.history.queries import Selection
    from judge.study.browsing import browse
    from judge.study.records import find_submission

    failing = tuple(each for each in Verdict if each not in (Verdict.AC, Verdict.CE))
    for row in browse(request, Selection(problem, failing)):
        failure = find_submission(request, row.id).report.failure
        if failure and failure.input:
            return row.id, failure.input
    return None, None
