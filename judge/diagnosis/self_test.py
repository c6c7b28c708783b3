"""Trying a toolchain on a small program."""

import os
from dataclasses import dataclass, replace
from functools import partial

from judge.building.build import CompileFailure, Program, build
from judge.building.cache import discard_folder
from judge.building.recipes import self_test_source
from judge.building.remedies import remedy
from judge.building.toolchain import MissingToolchain, find_toolchain
from judge.diagnosis.crashes import explain_crash
from judge.errors import JudgeError
from judge.kit.language import Language
from judge.sandbox.api import Runner
from judge.settings import Settings
from judge.text import tr


@dataclass(frozen=True)
class LanguageStatus:
    language: str
    name: str
    found: bool
    ok: bool
    version: str = ""
    path: str = ""
    detail: str = ""
    """How to install it, or what went wrong."""


def self_test(language: Language, runner: Runner, settings: Settings) -> LanguageStatus:
    """Look for the tools anew, then build and run the language's own test program, confined."""
    status = partial(LanguageStatus, language.id, language.name)
    try:
        tools = find_toolchain(language, settings, fresh=True)
    except (MissingToolchain, JudgeError) as error:
        return status(isinstance(error, JudgeError), False, detail=str(error))
    try:
        # A cached build would say nothing of the compiler as it is today.
        program = _build(language, runner, settings, {".unique": os.urandom(8).hex().encode()})
        fault = _fault(program, runner, settings)
        discard_folder(program.folder)
        fault = fault and fault + "\n" + remedy(language, tools)
    except JudgeError as error:
        fault = str(error)
    return status(True, not fault, tools.version, str(tools.path), fault)


def prove_language(language: Language, runner: Runner, settings: Settings) -> None:
    """A solution that passes nothing is at fault only if a program known to be good does run."""
    program = _build(language, runner, settings, {})
    if fault := _fault(program, runner, settings):
        raise JudgeError(_blame(language) + fault + "\n" + remedy(language, program.tools))


def _blame(language: Language) -> str:
    return tr(
        f"Even a correct {language.name} program fails here, so the fault is in the toolchain or "
        "its plugin: ",
        f"올바른 {language.name} 프로그램도 실패합니다. 도구나 그 플러그인의 문제입니다: ",
    )


def _build(
    language: Language, runner: Runner, settings: Settings, files: dict[str, bytes]
) -> Program:
    no_speedup = replace(settings, cache_mb=1)
    program = build(self_test_source(language), language, runner, no_speedup, extra_files=files)
    if isinstance(program, CompileFailure):
        raise JudgeError(_blame(language) + program.message)
    return program


def _fault(program: Program, runner: Runner, settings: Settings) -> str:
    language = program.language
    seconds = language.allow_seconds(5) * settings.time_scale
    outcome = runner.run(program.command(seconds, language.allow_memory_mb(256)), b"19 23\n")
    if outcome.exceeded:
        return tr(
            f"The test program went over a limit ({outcome.exceeded.value}).",
            f"시험용 프로그램이 제한을 넘었습니다({outcome.exceeded.value}).",
        )
    if outcome.exit_code:
        return explain_crash(program, outcome).message
    if outcome.stdout.split() != [b"42"]:
        printed = outcome.stdout[:80].decode(errors="replace")
        return tr(
            f"The test program printed {printed!r} for 19 + 23.",
            f"시험용 프로그램이 19 + 23의 답을 잘못 출력했습니다: {printed!r}",
        )
    return ""
