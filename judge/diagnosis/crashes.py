"""Why a program crashed. Nothing here changes a verdict."""

import re
import signal
from dataclasses import replace

from judge.building.build import NotBuilt, build_recipe
from judge.building.plugged import ask
from judge.building.program import Program
from judge.errors import JudgeError
from judge.kit.language import Cause, Recipe
from judge.sandbox.api import Outcome, Runner
from judge.settings import Settings
from judge.text import Text, tr, wordings

__all__ = ["Cause", "explain_crash", "explain_survived", "sanitize"]

_BAD_ACCESS = Text(
    "an index out of range, a bad pointer, or a stack overflow from too deep a recursion",
    "배열 범위를 벗어났거나, 잘못된 포인터를 썼거나, 재귀가 너무 깊어 스택이 넘쳤습니다",
)
_DIVISION = Text("an integer was divided by zero (/ or %)", "정수를 0으로 나누었습니다(/ 또는 %)")
_TRAP = Text(
    "often a function that ends without returning its value",
    "값을 반환해야 하는 함수가 return 없이 끝났을 때 흔히 생깁니다",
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
        raise JudgeError(
            tr(
                f"{program.language.name} could not start, which is no fault of your code: {said}",
                f"{program.language.name} 실행 환경이 시작되지 않았습니다. 코드의 문제가 아닙니다: "
                f"{said}",
            )
        )
    return _from_stderr(program, stderr) or Cause(_from_status(program, outcome.exit_code))


def explain_survived(program: Program, outcome: Outcome) -> Cause | None:
    """An exception that left the exit code at 0, as one in a thread of the solution's own does."""
    cause = _from_stderr(program, _stderr(outcome)) if outcome.stderr else None
    if cause is None or cause.line is None:
        return None
    lead = tr("It also reported an exception:", "실행 중에 예외도 발생했습니다:")
    return Cause(lead + " " + cause.message, cause.line)


def sanitize(
    program: Program,
    stdin: bytes,
    runner: Runner,
    settings: Settings,
    seconds: float,
    memory_mb: int,
) -> Cause | None:
    """Rerun one input with run-time checks. None if there are none, or if they find nothing."""
    language = program.language
    if language.instrument is None:
        return None
    try:
        recipe = ask(language, Recipe | None, language.instrument, program.recipe)
        if recipe is None:
            return None
        checked = build_recipe(
            recipe, program.source, language, program.tools, runner, settings, program.extra_files
        )
        # The checks cost time, and make every frame and allocation larger.
        command = checked.command(min(3 * seconds + 1, seconds + 5), memory_mb + 256)
        roomier = replace(command.budget, memory_mb=2 * command.budget.memory_mb)
        command = replace(command, budget=roomier)
        return _from_stderr(checked, _stderr(runner.run(command, stdin)))
    except (NotBuilt, JudgeError):
        return None


def _stderr(outcome: Outcome) -> str:
    return outcome.stderr.decode(errors="replace").replace("\r\n", "\n")


def _from_stderr(program: Program, stderr: str) -> Cause | None:
    explain = program.language.explain_crash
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
    return message
