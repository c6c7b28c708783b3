"""Why a program crashed. Nothing here changes a verdict."""

import re
import signal

from judge.building.plugged import ask
from judge.building.program import Program
from judge.errors import JudgeError
from judge.kit.language import Cause
from judge.sandbox import ulimits
from judge.sandbox.api import Outcome
from judge.text import Text, tr, wordings

__all__ = ["Cause", "explain_crash", "explain_survived", "reported_cause"]

_BAD_ACCESS = Text(
    "an index out of range, a bad pointer, or a stack overflow from too deep a recursion",
    "배열 범위를 벗어났거나, 잘못된 포인터를 썼거나, 재귀가 너무 깊어 스택이 넘쳤습니다",
)
_DIVISION = Text("an integer was divided by zero (/ or %)", "정수를 0으로 나누었습니다(/ 또는 %)")
_TRAP = Text(
    "often a function that ends without returning its value, or on Arm a division by zero",
    "값을 반환해야 하는 함수가 return 없이 끝났거나, Arm에서 0으로 나누었을 때 흔히 생깁니다",
)
_ABORT = Text(
    "the program aborted, often after writing outside an array",
    "프로그램이 강제 종료되었습니다. 배열 밖에 값을 썼을 때 흔히 생깁니다",
)
_OVERFLOW = Text(
    "the recursion is too deep or never ends, or a local array is too large",
    "재귀가 너무 깊거나 끝나지 않거나, 지역 배열이 너무 큽니다",
)
_SIGNALS = {
    "SIGSEGV": ("Segmentation fault", _BAD_ACCESS),
    "SIGBUS": ("Bus error", _BAD_ACCESS),
    "SIGFPE": ("Arithmetic error", _DIVISION),
    "SIGILL": ("Illegal instruction", _TRAP),
    "SIGTRAP": ("Trap", _TRAP),
    "SIGABRT": ("Aborted", _ABORT),
}
_WINDOWS_STATUSES = {
    0xC0000005: ("Access violation", _BAD_ACCESS),
    0xC00000FD: ("Stack overflow", _OVERFLOW),
    0xC0000094: ("Arithmetic error", _DIVISION),
    0xC000001D: ("Illegal instruction", _TRAP),
    0x80000003: ("Trap", _TRAP),
    0xC0000409: ("Aborted", _ABORT),
    0xC0000374: ("Heap corruption", _ABORT),
}
_WINDOWS_LAUNCH_FAILURES = {0xC0000135, 0xC0000139, 0xC000007B, 0xC0000142}
_MAX_MESSAGE = 600


def explain_crash(program: Program, outcome: Outcome) -> Cause:
    """The cause of a failed exit. If the runtime itself could not start, that is a `JudgeError`."""
    stderr = _stderr(outcome)
    failure = program.language.launch_failure
    if outcome.exit_code in _WINDOWS_LAUNCH_FAILURES or (failure and re.search(failure, stderr)):
        said = stderr.strip()[:_MAX_MESSAGE] or f"0x{outcome.exit_code:X}"
        name = program.language.name
        fault = tr(
            f"{name} could not start, which is no fault of your code: {said}",
            f"{name} 실행 환경이 시작되지 않았습니다. 코드의 문제가 아닙니다: {said}",
        )
        raise JudgeError(ulimits.with_advice(fault))
    cause = reported_cause(program, outcome) or Cause(_from_status(program, outcome.exit_code))
    if "RecursionError" in stderr and ulimits.stack_is_under(256):  # PyPy's depth depends on it.
        return Cause(ulimits.with_advice(cause.message, "s"), cause.line)
    return cause


def explain_survived(program: Program, outcome: Outcome) -> Cause | None:
    """An exception that left the exit code at 0, as one in a thread of the solution's own does."""
    cause = reported_cause(program, outcome) if outcome.stderr else None
    if cause is None or cause.line is None:
        return None
    lead = tr("It also reported an exception:", "실행 중에 예외도 발생했습니다:")
    return Cause(lead + " " + cause.message, cause.line)


def _stderr(outcome: Outcome) -> str:
    return outcome.stderr.decode(errors="replace").replace("\r\n", "\n")


def reported_cause(program: Program, outcome: Outcome) -> Cause | None:
    """What the run's own stderr says went wrong."""
    explain, stderr = program.language.explain_crash, _stderr(outcome)
    cause = explain and ask(program.language, Cause | None, explain, program.recipe, stderr)
    if not cause:
        return None
    both = map(program.own_names, wordings(cause.message))
    message = tr(*(each[:_MAX_MESSAGE] + "..." * (len(each) > _MAX_MESSAGE) for each in both))
    # Code that the judge added lies past the user's last line.
    own = cause.line is not None and 1 <= cause.line <= program.source.text.count("\n") + 1
    return Cause(message, cause.line if own else None)


def _from_status(program: Program, code: int) -> str:
    if code < 0:
        name = {each.value: each.name for each in signal.Signals}.get(-code, str(-code))
        known = _SIGNALS.get(name)
        if known is None:
            return tr(f"Ended by signal {name}.", f"시그널 {name} 때문에 종료되었습니다.")
    else:
        name, known = f"0x{code:08X}", _WINDOWS_STATUSES.get(code)
        if known is None:
            shown = name if code >= 1 << 31 else code
            return tr(
                f"The program ended with exit code {shown}. Anything but 0 is a runtime error.",
                f"프로그램의 종료 코드가 {shown}입니다. 0이 아니면 런타임 에러입니다.",
            )
    title, meaning = known
    message = f"{title} ({name}): " + tr(*meaning) + "."
    if (stack_mb := program.recipe.context.stack_mb) and meaning in (_BAD_ACCESS, _OVERFLOW):
        message += tr(
            f" The exam rules limit the stack to {stack_mb} MB.",
            f" 시험 규칙에 따라 스택은 {stack_mb} MB로 제한됩니다.",
        )
    elif meaning is _OVERFLOW and program.recipe.run[0] != "{program}":
        language = program.language.name
        message += tr(
            f" On Windows, {language} has a few MB of stack, far less than on an online judge.",
            f" Windows에서는 {language} 스택이 몇 MB뿐이라 온라인 저지보다 훨씬 작습니다.",
        )
    return message
