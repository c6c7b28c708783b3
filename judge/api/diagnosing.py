"""What `Judge.why` looks into: a file or a stored submission, and never during an exam."""

from pathlib import Path

from judge import home
from judge.api.secrecy import Secrecy
from judge.building.source import Source, read_source, source_from_bytes
from judge.engine.request import Request
from judge.errors import JudgeError, RequestError
from judge.history.quick_reads import saved_inputs
from judge.history.records import Submission
from judge.solving.catalogue import problem_id
from judge.solving.dispatching import problem_of
from judge.solving.inputs import Input
from judge.solving.why.asking import why
from judge.solving.why.findings import WhyResult
from judge.study.cases import StoredInput
from judge.text import tr


def of_file(
    request: Request,
    problem: str | None,
    path: Path,
    given: StoredInput | Input | None,
    language: str | None,
) -> WhyResult:
    known = given.problem if isinstance(given, StoredInput) else None
    problem = request.ask(problem_of, problem, path, known)
    text = given.input_for(problem) if isinstance(given, StoredInput) else given
    return _asked(request, problem, read_source(path), language, text)


def of_submission(
    request: Request, problem: str | None, submission: Submission | None, language: str | None
) -> WhyResult:
    if not submission:
        raise RequestError(
            tr(
                "Which solution? Give a file, or --submission ID.",
                "어느 코드인지 알려 주세요: 파일 또는 --submission ID",
            )
        )
    failure = submission.report.failure
    stored = StoredInput(submission.problem, failure.input or "" if failure else "")
    problem = request.ask(problem_id, problem or submission.problem)
    source = source_from_bytes(submission.summary.file, submission.source)
    # Only a shrunk input is sure to be whole and small. Otherwise the search starts anew.
    text, small = stored.input_for(problem), failure and failure.shrunk_from is not None
    language, style = language or submission.language, submission.summary.style
    return _asked(request, problem, source, language, text if small else None, style)


def _asked(
    request: Request,
    problem: str,
    source: Source,
    language: str | None,
    given: Input | None,
    style: str | None = None,
) -> WhyResult:
    Secrecy().refuse(problem, "why")
    try:
        saved, warnings = saved_inputs(home.database_file(), problem), []
    except JudgeError as error:
        saved, warnings = [], [str(error)]
    result = request.ask(why, problem, source, language, given, saved, style)
    Secrecy().refuse(problem, "why")  # An exam may have begun meanwhile.
    return result.warned(*warnings)
