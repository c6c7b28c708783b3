"""From a source file to a program, through the cache."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType

from judge import __version__
from judge.building.cache import cached_folder, digest, discard_folder
from judge.building.compiling import Compiler, NotBuilt, WarmBuild
from judge.building.program import Program, own_names
from judge.building.recipes import Rules, first_recipe
from judge.building.screening import find_invisible, refuse_banned_imports
from judge.building.source import Source
from judge.building.toolchain import Toolchain, find_toolchain
from judge.errors import JudgeError
from judge.kit.language import Language, Recipe, Rejected
from judge.sandbox.api import Runner
from judge.settings import Settings
from judge.text import Text, tr, wordings

__all__ = ["CompileFailure", "NotBuilt", "Program", "Rules", "build", "build_recipe", "rebuild"]

_MANIFEST = ".built.json"


@dataclass(frozen=True)
class CompileFailure:
    message: str
    """The first fault, in a sentence or two."""
    output: str
    """What the compiler printed, if it was run."""
    line: int | None
    toolchain: str
    warnings: tuple[str, ...] = ()


def build(
    source: Source,
    language: Language,
    runner: Runner,
    settings: Settings,
    rules: Rules = Rules(),  # noqa: B008 (it is frozen)
    *,
    extra_files: Mapping[str, bytes] = MappingProxyType({}),
    warm: WarmBuild | None = None,
) -> Program | CompileFailure:
    """Build, or say why not. A fault of the toolchain or the disk is a `JudgeError`."""
    tools = find_toolchain(language, settings)
    try:
        refuse_banned_imports(source.text, language, rules.banned_imports)
        recipe = first_recipe(source, language, tools, rules)
    except Rejected as rejection:
        return CompileFailure(rejection.cause.message, "", rejection.cause.line, tools.version)
    invisible = find_invisible(source.text, language)
    try:
        program = build_recipe(recipe, source, language, tools, runner, settings, extra_files, warm)
    except NotBuilt as failure:
        message, line = failure.message, failure.line
        if invisible:
            culprit = next((each for each in invisible if each.line == line), invisible[0])
            message, line = tr(*culprit.message), culprit.line
        warnings = tuple(tr(*wordings(each)) for each in recipe.warnings)
        return CompileFailure(message, failure.output, line, tools.version, warnings)
    # This compiler put up with the character, but the one in the exam may not.
    noted = (*program.recipe.warnings, *(each.message for each in invisible[:1]))
    return replace(program, recipe=replace(program.recipe, warnings=noted))


def build_recipe(
    recipe: Recipe,
    source: Source,
    language: Language,
    tools: Toolchain,
    runner: Runner,
    settings: Settings,
    extra_files: Mapping[str, bytes],
    warm: WarmBuild | None = None,
) -> Program:
    """The program for a recipe, from the cache if it is there. Raises `NotBuilt`."""

    def fill(folder: Path) -> None:
        compiler = Compiler(language, tools, runner, settings, folder, extra_files, warm)
        try:
            built = compiler.build(recipe)
        except NotBuilt as failure:
            message = tr(*(own_names(each, recipe, folder) for each in wordings(failure.message)))
            output = own_names(failure.output, recipe, folder)
            raise NotBuilt(message, failure.line, output) from None
        _write_manifest(folder, recipe, built)

    key = digest(
        __version__,
        language.id,
        tools.identity,
        recipe.context.strict,  # which decides what may be repaired
        (recipe.text, recipe.file, recipe.build, recipe.run),
        [sorted(each.items()) for each in (recipe.build_env, recipe.files, extra_files)],
    )
    for _ in range(2):
        folder = cached_folder("builds", key, fill)
        if built := _read_manifest(folder, recipe):
            return Program(language, source, tools, built, folder, extra_files, settings)
        discard_folder(folder)
    raise JudgeError(
        tr(
            f"The cached build in {folder} is damaged. Delete that folder.",
            f"{folder}에 캐시된 빌드가 손상되었습니다. 그 폴더를 지우세요.",
        )
    )


def rebuild(program: Program, recipe: Recipe, runner: Runner) -> Program | None:
    """A variant of a program, or None if that does not compile."""
    source, language, tools = program.source, program.language, program.tools
    try:
        return build_recipe(
            recipe, source, language, tools, runner, program.settings, program.extra_files
        )
    except NotBuilt:
        return None


def _write_manifest(folder: Path, asked: Recipe, built: Recipe) -> None:
    manifest = {
        "sizes": {path.name: path.stat().st_size for path in folder.iterdir() if path.is_file()},
        "text": built.text,
        "file": built.file,
        "files": dict(built.files),
        "build": built.build,
        "run": built.run,
        "warnings": [wordings(each) for each in built.warnings if each not in asked.warnings],
    }
    (folder / _MANIFEST).write_text(json.dumps(manifest), encoding="ascii")


def _read_manifest(folder: Path, asked: Recipe) -> Recipe | None:
    """The recipe that built, or None if a cleaner, a virus scanner or a power cut has been here."""
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if any((folder / name).stat().st_size != size for name, size in manifest["sizes"].items()):
            return None
        return replace(
            asked,
            text=manifest["text"],
            file=manifest["file"],
            files=manifest["files"],
            build=tuple(manifest["build"]),
            run=tuple(manifest["run"]),
            warnings=(*asked.warnings, *(Text(*each) for each in manifest["warnings"])),
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None
