"""How validators and checkers are called and what they say, as testlib and Kattis have it."""

import os
import tempfile
from pathlib import Path

from judge.kit import Mismatch
from judge.programs.exit_codes import Ruling, checker_ruling, validator_ruling
from judge.programs.helper import Helper
from judge.sandbox.api import Outcome
from judge.text import tr

_LONGEST_MESSAGE = 400


def refusal(validator: Helper, text: str) -> str | None:
    """Why the validator refuses an input, or None."""
    outcome = validator.run(validator.part.args, text)
    code = outcome.exit_code
    ruling = validator_ruling(validator.part.convention, code, _said(outcome))
    if ruling is Ruling.ACCEPTED:
        return None
    if ruling is Ruling.FAULT:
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
            tr("The checker rejects the output.", "체커가 출력을 오답으로 판정했습니다.")
        )
    return Mismatch(tr(f"The checker says: {said}", f"체커 메시지: {said}"))


def _ask_testlib(checker: Helper, folder: Path, texts: dict[str, str]) -> str | None:
    files = _written(folder, texts, "input", "output", "answer")
    outcome = checker.run((*files, *checker.part.args), folder=folder)
    ruling = checker_ruling("testlib", outcome.exit_code, _said(outcome))
    if ruling is Ruling.ACCEPTED:
        return None
    if ruling is Ruling.FAULT:
        raise checker.fault(outcome)
    return _said(outcome)


def _ask_kattis(checker: Helper, folder: Path, texts: dict[str, str]) -> str | None:
    feedback = folder / "feedback"
    feedback.mkdir()
    args = (*_written(folder, texts, "input", "answer"), f"{feedback}{os.sep}", *checker.part.args)
    outcome = checker.run(args, texts["output"], folder=folder)
    ruling = checker_ruling("kattis", outcome.exit_code, _said(outcome))
    if ruling is Ruling.ACCEPTED:
        return None
    if ruling is Ruling.FAULT:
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
