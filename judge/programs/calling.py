"""Asking a problem's validators and its checker."""

import tempfile
from pathlib import Path

from judge.kit import Mismatch
from judge.programs import conventions
from judge.programs.conventions import Ruling, feedback, printed
from judge.programs.helper import Helper
from judge.text import tr

_LONGEST_MESSAGE = 400


def refusal(validator: Helper, text: str) -> str | None:
    """Why the validator refuses an input, or None."""
    outcome = validator.run(validator.part.args, text)
    code, said = outcome.exit_code, printed(outcome.stdout, outcome.stderr)
    ruling = conventions.validator_ruling(validator.part.convention, code, said)
    if ruling is Ruling.ACCEPTED:
        return None
    if ruling is Ruling.FAULT:
        raise validator.fault(outcome)
    if said.startswith("Traceback"):
        said = said.rpartition("\n")[2]
    name = validator.part.source
    return _brief(said.removeprefix("FAIL ")) or tr(
        f"{name} refuses it (exit code {code})", f"{name}에서 거부했습니다(종료 코드 {code})"
    )


def rejection(checker: Helper, case: str, expected: str, actual: str) -> Mismatch | None:
    part, end = checker.part, "\n" if checker.part.final_newline else ""
    texts = case, expected and expected + end, actual and actual + end
    checker.build()
    with tempfile.TemporaryDirectory(prefix="judge-check-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        args, stdin = conventions.checker_call(part.convention, folder, *texts)
        outcome = checker.run((*args, *part.args), stdin, folder=folder)
        said = printed(outcome.stdout, outcome.stderr)
        ruling = conventions.checker_ruling(part.convention, outcome.exit_code, said)
        if ruling is Ruling.ACCEPTED:
            return None
        if ruling is Ruling.FAULT:
            raise checker.fault(outcome, feedback(folder, "judgeerror"))
        said = feedback(folder, "teammessage", "judgemessage") or said
    if not (said := _brief(said)):
        return Mismatch(
            tr("The checker rejects the output.", "체커가 출력을 오답으로 판정했습니다.")
        )
    return Mismatch(tr(f"The checker says: {said}", f"체커 메시지: {said}"))


def _brief(said: str) -> str:
    said = " ".join(said.split())
    return said if len(said) <= _LONGEST_MESSAGE else said[:_LONGEST_MESSAGE] + "…"
