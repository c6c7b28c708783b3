"""Building a language's residents, and compiling in one."""

import io
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from judge.building.build import NotBuilt, build_recipe
from judge.building.compiling import Compiler
from judge.building.plugged import ask
from judge.building.program import Program
from judge.building.source import Source
from judge.building.templates import fill_all
from judge.errors import JudgeError
from judge.kit.language import Recipe, Resident
from judge.sandbox.api import Command, Runner
from judge.sandbox.residents import ResidentPool

_FOR_EVER = 10**7
_POLL_SECONDS = 0.05
_MOST_RUNNING = 4
"""The engine makes inputs no faster than these use them, and each holds a runtime's memory."""
_COMPILE_SECONDS = 10


def warm_runs(program: Program, memory_mb: int, runner: Runner) -> ResidentPool | None:
    """Processes that run this program again and again, if its language has them."""
    language, recipe = program.language, program.recipe
    compiler = Compiler(language, program.tools, runner, program.settings, program.folder, {})
    if not (built := _built(language.warm, recipe, compiler)):
        return None
    run, folder = built
    command = replace(program, recipe=replace(recipe, run=run)).command(1, memory_mb)
    return ResidentPool(runner, _lasting(command, folder), min(runner.jobs, _MOST_RUNNING))


class WarmCompilers:
    """One for each language that has one, kept from build to build."""

    def __init__(self) -> None:
        self._pools: dict[str, ResidentPool] = {}

    def __call__(self, compiler: Compiler, recipe: Recipe) -> Mapping[str, bytes] | None:
        """The files that a build makes. None leaves it to an ordinary process."""
        language = compiler.language
        if not (built := _built(language.warm_build, recipe, compiler)):
            return None
        run, folder = built
        # It works in its scratch folder, as that of the build in hand is soon gone.
        command = _lasting(replace(compiler.command(recipe, run, {}), folder=None), folder)
        pool = self._pools.get(language.id)
        if pool is None or pool.command != command:
            if pool:
                pool.close()
            pool = self._pools[language.id] = ResidentPool(compiler.runner, command, 1)
        words = compiler.command(recipe, recipe.build, {"folder": "."}).argv
        request = _zipped({**compiler.files(recipe), ".command": "\n".join(words).encode()})
        outcomes = list(pool.map([request], _COMPILE_SECONDS * compiler.settings.time_scale))
        return next((_unzipped(o.stdout) for o in outcomes if o and not o.exit_code), None)

    def close(self) -> None:
        while self._pools:
            self._pools.popitem()[1].close()


def _built(
    offer: Callable[[Recipe], Resident | None] | None, recipe: Recipe, like: Compiler
) -> tuple[tuple[str, ...], Path] | None:
    """The resident's command and folder. One that cannot be had costs only time."""
    language = like.language
    try:
        if not (resident := offer and ask(language, Resident | None, offer, recipe)):
            return None
        own = Recipe(
            context=replace(recipe.context, strict=False),
            text="",
            file=".resident",
            files=resident.files,
            build=resident.build,
            build_env=recipe.build_env,
            run=(),
        )
        nothing = Source("", b"", "")
        program = build_recipe(own, nothing, language, like.tools, like.runner, like.settings, {})
    except (NotBuilt, JudgeError):
        return None
    return fill_all(resident.run, {"resident": program.folder}), program.folder


def _lasting(command: Command, folder: Path) -> Command:
    """Time is kept for each input instead. The other limits hold as ever."""
    budget = replace(
        command.budget, cpu_seconds=_FOR_EVER, wall_seconds=_FOR_EVER, poll_seconds=_POLL_SECONDS
    )
    return replace(command, budget=budget, readable=(*command.readable, folder))


def _zipped(files: Mapping[str, bytes]) -> bytes:
    from zipfile import ZipFile

    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def _unzipped(data: bytes) -> dict[str, bytes] | None:
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except BadZipFile:
        return None
