"""Rerunning a failed input with run-time checks. Nothing here changes a verdict."""

import platform
from dataclasses import replace

from judge.building.build import NotBuilt, build_recipe
from judge.building.cache import cached_folder, digest, find_folder
from judge.building.plugged import ask
from judge.building.program import Program
from judge.building.recipes import Rules, first_recipe, self_test_source
from judge.diagnosis.crashes import reported_cause
from judge.errors import JudgeError
from judge.kit.language import Cause, Recipe
from judge.sandbox.api import Exceeded, Outcome, Runner
from judge.settings import Settings

_HANGING = "hanging-sanitizers"
_FIRST_SECONDS = 1.0
_TOO_SLOW = (Exceeded.CPU, Exceeded.WALL)


def sanitize(
    program: Program,
    stdin: bytes,
    runner: Runner,
    settings: Settings,
    seconds: float,
    memory_mb: int,
) -> Cause | None:
    """Rerun one input with run-time checks. None if there are none, or if they find nothing."""
    language, tools = program.language, program.tools
    instrument = language.instrument
    # Some sanitizers hang at the start of any program, on some releases of a system.
    system = digest(tools.identity, platform.release())
    if instrument is None or find_folder(_HANGING, system):
        return None

    def instrumented(recipe: Recipe) -> Program | None:
        checked = ask(language, Recipe | None, instrument, recipe)
        if checked is None:
            return None
        return build_recipe(
            checked, program.source, language, tools, runner, settings, program.extra_files
        )

    def run(checked: Program, stdin: bytes, seconds: float) -> Outcome:
        # The checks make every frame and allocation larger.
        command = checked.command(seconds, memory_mb + 256)
        roomier = replace(command.budget, memory_mb=2 * command.budget.memory_mb)
        return runner.run(replace(command, budget=roomier), stdin)

    try:
        if (checked := instrumented(program.recipe)) is None:
            return None
        briefly = _FIRST_SECONDS * max(1.0, settings.time_scale)
        outcome = run(checked, stdin, briefly)
        if outcome.exceeded in _TOO_SLOW:
            known = instrumented(first_recipe(self_test_source(language), language, tools, Rules()))
            if known and run(known, b"19 23\n", briefly).exceeded in _TOO_SLOW:
                cached_folder(_HANGING, system, lambda _: None)
                return None
            outcome = run(checked, stdin, min(3 * seconds + 1, seconds + 5))
        return reported_cause(checked, outcome)
    except (NotBuilt, JudgeError):
        return None
