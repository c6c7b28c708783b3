"""How validators and checkers are called and how they answer, as testlib and Kattis have it."""

import os
import re
import signal
import tempfile
from pathlib import Path

from judge.kit import Mismatch
from judge.programs.helper import Helper
from judge.running.process.api import Outcome
from judge.text import tr

_KATTIS_ACCEPTED, _KATTIS_REJECTED = 42, 43
# Wrong answer, presentation error, extra output, early end. testlib's presentation error means
# that the output could not be read, so it is no sign that the values are right.
_TESTLIB_REJECTED = (1, 2, 4, 8)
# These runtimes answer an uncaught error with the very exit codes that testlib gives a meaning.
_UNCAUGHT = (
    r"(?m)^(Traceback \(most recent call last\):|Exception in thread \"|Node\.js v\d"
    r"|goroutine \d+ \[|Unhandled [Ee]xception)"
)
_WINDOWS_CRASH = 0xC0000000
_LONGEST_MESSAGE = 400


def refusal(validator: Helper, text: str) -> str | None:
    """Why the validator refuses an input, or None. Many refuse by a failed assertion."""
    outcome = validator.run(validator.part.args, text)
    code = outcome.exit_code
    if code == (_KATTIS_ACCEPTED if validator.part.convention == "kattis" else 0):
        return None
    if code >= _WINDOWS_CRASH or (code < 0 and code != -signal.SIGABRT):
        raise validator.fault(outcome)
    said = _said(outcome)
    if said.startswith("Traceback"):
        said = said.rpartition("\n")[2]
    name = validator.part.source
    return _brief(said.removeprefix("FAIL ")) or tr(
        f"{name} refuses it (exit code {code})", f"{name}에서 거부했습니다(종료 코드 {code})"
    )


def rejection(checker: Helper, case: str, expected: str, actual: str) -> Mismatch | None:
    end = "\n" if checker.part.final_newline else ""
    texts = {
        "input": case,
        "output": actual and actual + end,
        "answer": expected and expected + end,
    }
    checker.build()
    with tempfile.TemporaryDirectory(prefix="judge-check-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        if checker.part.convention == "kattis":
            said = _ask_kattis(checker, folder, texts)
        else:
            said = _ask_testlib(checker, folder, texts)
    if said is None:
        return None
    if not (said := _brief(said)):
        return Mismatch(
            tr("The checker rejects the output.", "채점기가 출력을 오답으로 판정했습니다.")
        )
    return Mismatch(tr(f"The checker says: {said}", f"채점기 메시지: {said}"))


def _ask_testlib(checker: Helper, folder: Path, texts: dict[str, str]) -> str | None:
    files = _written(folder, texts, "input", "output", "answer")
    outcome = checker.run((*files, *checker.part.args), folder=folder)
    if outcome.exit_code == 0:
        return None
    if outcome.exit_code not in _TESTLIB_REJECTED or re.search(_UNCAUGHT, _said(outcome)):
        raise checker.fault(outcome)
    return _said(outcome)


def _ask_kattis(checker: Helper, folder: Path, texts: dict[str, str]) -> str | None:
    feedback = folder / "feedback"
    feedback.mkdir()
    args = (*_written(folder, texts, "input", "answer"), f"{feedback}{os.sep}", *checker.part.args)
    outcome = checker.run(args, texts["output"], folder=folder)
    if outcome.exit_code == _KATTIS_ACCEPTED:
        return None
    if outcome.exit_code != _KATTIS_REJECTED:
        raise checker.fault(outcome, _feedback(feedback / "judgeerror.txt"))
    notes = (_feedback(feedback / name) for name in ("teammessage.txt", "judgemessage.txt"))
    return " ".join(dict.fromkeys(filter(None, notes))) or _said(outcome)


def _written(folder: Path, texts: dict[str, str], *names: str) -> list[str]:
    for name in names:
        (folder / name).write_bytes(texts[name].encode())
    return [str(folder / name) for name in names]


def _feedback(path: Path) -> str:
    # The judge is not confined, so it must not follow a link that the checker has left.
    if not path.is_file() or path.resolve() != path:
        return ""
    with path.open("rb") as file:
        return file.read(4 * _LONGEST_MESSAGE).decode(errors="replace").strip()


def _said(outcome: Outcome) -> str:
    return (outcome.stderr.strip() or outcome.stdout[:4096]).decode(errors="replace").strip()


def _brief(said: str) -> str:
    said = " ".join(said.split())
    return said if len(said) <= _LONGEST_MESSAGE else said[:_LONGEST_MESSAGE] + "…"
