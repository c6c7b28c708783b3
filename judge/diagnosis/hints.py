"""Habits that fail a right algorithm. Each is cured in a copy and tried, before it is named."""

from collections.abc import Callable

from judge.building.build import rebuild
from judge.building.plugged import ask, expect
from judge.building.program import Program
from judge.kit.language import Cause, Suspect, Symptoms
from judge.sandbox.api import Outcome, Runner
from judge.text import tr


def find_hint(
    program: Program,
    outcome: Outcome,
    symptoms: Symptoms,
    runner: Runner,
    repeat: Callable[[Program], Outcome],
    passes: Callable[[Outcome], bool],
) -> Cause | None:
    language, suspects = program.language, program.language.suspects
    if suspects is None:
        return None
    for suspect in ask(language, list, lambda: list(suspects(program.recipe, symptoms))):
        cause, cure = expect(language, Suspect, suspect)
        if cure is None:
            return expect(language, Cause, cause)
        cured = rebuild(program, cure, runner)
        after = cured and repeat(cured)
        if not after or after.exceeded:
            continue
        mended = passes(after)
        if not mended and _ending(after) == _ending(outcome):
            continue
        # A change says nothing if the program is just near its limit, or never does the same twice.
        if outcome.exceeded and not (mended and 4 * after.cpu_ms < outcome.cpu_ms):
            continue
        if not outcome.exceeded and _ending(repeat(program)) != _ending(outcome):
            continue
        if mended:
            proof = tr(
                "With that mended, this input passes.", "이것만 고치면 이 입력은 통과합니다."
            )
        else:
            proof = tr(
                "That may be one cause: mending it changes the result, which is still wrong.",
                "원인 중 하나일 수 있습니다. 이것을 고치면 결과가 달라지지만 여전히 틀립니다.",
            )
        return expect(language, Cause, cause._replace(message=cause.message + " " + proof))
    return None


def _ending(outcome: Outcome) -> tuple[int, list[bytes]]:
    return outcome.exit_code, outcome.stdout.split()
