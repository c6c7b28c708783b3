"""Trying a toolchain on a small program."""

from dataclasses import dataclass

from judge.building.build import CompileFailure, build
from judge.building.source import Source
from judge.building.toolchain import MissingToolchain, find_toolchain
from judge.diagnosis.crashes import explain_crash
from judge.errors import JudgeError
from judge.kit.language import Language
from judge.sandbox.api import Runner
from judge.settings import Settings
from judge.text import tr


@dataclass(frozen=True)
class ToolchainStatus:
    language: Language
    found: bool
    ok: bool
    version: str = ""
    path: str = ""
    detail: str = ""
    """How to install it, or what went wrong."""


def self_test(language: Language, runner: Runner, settings: Settings) -> ToolchainStatus:
    """Look for the tools anew, then build and run the language's own test program, confined."""
    try:
        tools = find_toolchain(language, settings, fresh=True)
    except (MissingToolchain, JudgeError) as error:
        return ToolchainStatus(language, found=False, ok=False, detail=str(error))
    try:
        fault = _fault(language, runner, settings)
    except JudgeError as error:
        fault = str(error)
    return ToolchainStatus(language, True, not fault, tools.version, str(tools.path), fault)


def prove_language(language: Language, runner: Runner, settings: Settings) -> None:
    """A solution that passes nothing is at fault only if a program known to be good does run."""
    if fault := _fault(language, runner, settings):
        raise JudgeError(
            tr(
                f"Even a correct {language.name} program fails here, so the fault is in the "
                f"toolchain or its plugin: {fault}",
                f"올바른 {language.name} 프로그램도 실패합니다. 도구나 그 플러그인의 문제입니다: "
                f"{fault}",
            )
        )


def _fault(language: Language, runner: Runner, settings: Settings) -> str:
    text = language.self_test
    source = Source(f"main{language.extensions[0]}", text.encode(), text)
    program = build(source, language, runner, settings)
    if isinstance(program, CompileFailure):
        return program.message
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
