"""One of a problem's programs: built when first needed, and run confined like a submission."""

import atexit
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from judge import home
from judge.building.build import CompileFailure, Program, Rules, build
from judge.building.cache import trim_cache
from judge.building.selection import choose_language
from judge.building.source import Source, read_source
from judge.decoding import MAX_INPUT_BYTES, read_bytes
from judge.diagnosis.crashes import explain_crash
from judge.errors import JudgeError, RequestError
from judge.guard import untimed
from judge.kit import Language, Limits
from judge.plugins.discovery import libraries_folder
from judge.plugins.registry import Registry
from judge.programs import cpp
from judge.programs.manifest import Part
from judge.sandbox import open_runner
from judge.sandbox.api import MAX_OUTPUT_BYTES, Exceeded, Outcome, Runner
from judge.settings import Settings, load_settings
from judge.text import tr

MEMORY_MB = 2048
_SHOWN_CHARACTERS = 600


class Helper:
    """Whatever goes wrong with the program is a `JudgeError`; a missing tool, a `RequestError`."""

    def __init__(self, folder: Path, part: Part, limits: Limits) -> None:
        self.part = part
        self._folder, self._limits = folder, limits
        self._built: Program | CompileFailure | None = None

    def build(self) -> Program:
        if self._built is None:
            with untimed():
                source, files = self._read()
                language, files = cpp.adapted(self._language(source), files)
                rules = Rules(own_files=True)
                self._built = build(
                    source, language, self._runner, self._settings, rules, extra_files=files
                )
        if isinstance(self._built, CompileFailure):
            name = self.part.source + (f":{self._built.line}" if self._built.line else "")
            raise JudgeError(
                tr(
                    f"{name} does not compile: {self._built.message}",
                    f"{name}: 컴파일되지 않습니다: {self._built.message}",
                )
            )
        return self._built

    def run(
        self,
        args: Sequence[str],
        stdin: str = "",
        *,
        folder: Path | None = None,
        output_bytes: int = MAX_OUTPUT_BYTES,
    ) -> Outcome:
        """A run that kept within its limits, however it exited."""
        seconds = max(self._settings.plugin_seconds, self._limits.seconds)
        seconds *= max(1.0, self._settings.time_scale)
        command = self.build().command(seconds, max(MEMORY_MB, self._limits.memory_mb), args)
        budget = replace(command.budget, output_bytes=output_bytes)
        with untimed():  # The runner's limit holds instead, and leaves out waiting for a core.
            outcome = self._runner.run(
                replace(command, budget=budget, folder=folder), stdin.encode()
            )
        name = " ".join((self.part.source, *(() if folder else args)))
        if outcome.exceeded in (Exceeded.CPU, Exceeded.WALL):
            raise JudgeError(
                tr(
                    f"{name} did not finish in {seconds:g} s (plugin_seconds in config.toml).",
                    f"{name}: {seconds:g}초 안에 끝나지 않았습니다(config.toml의 plugin_seconds).",
                )
            )
        if outcome.exceeded:
            limit = {
                Exceeded.MEMORY: tr(f"{budget.memory_mb} MB of memory", "메모리"),
                Exceeded.OUTPUT: tr(f"{output_bytes >> 20} MB of output", "출력 크기"),
                Exceeded.PROCESSES: tr(f"{budget.processes} processes", "프로세스 수"),
            }[outcome.exceeded]
            raise JudgeError(
                tr(f"{name} went over its limit of {limit}.", f"{name}: {limit} 제한을 넘었습니다.")
            )
        return outcome

    def output(self, args: Sequence[str], stdin: str = "", *, limit: int = MAX_OUTPUT_BYTES) -> str:
        """What a program that must succeed prints."""
        outcome = self.run(args, stdin, output_bytes=limit)
        if outcome.exit_code:
            raise self.fault(outcome)
        return outcome.stdout.decode(errors="backslashreplace").replace("\r\n", "\n")

    def fault(self, outcome: Outcome, said: str = "") -> JudgeError:
        name, code = self.part.source, outcome.exit_code
        if code < 0:
            ending = tr(f"{name} was killed by signal {-code}", f"{name}: 시그널 {-code}에 중단됨")
        else:
            ending = tr(f"{name} ended with exit code {code}", f"{name}: 종료 코드 {code}")
        if not said and (cause := explain_crash(self.build(), outcome)).line:
            said = f"{cause.message} ({name}:{cause.line})"
        said = said or self.build().own_names(outcome.stderr.decode(errors="replace"))
        said = said.strip()[-_SHOWN_CHARACTERS:]
        return JudgeError(f"{ending}: {said}" if said else f"{ending}.")

    @cached_property
    def _settings(self) -> Settings:
        return load_settings()

    @property
    def _runner(self) -> Runner:
        return _shared_runner(home.cache_root(), self._settings.cache_mb)

    def _language(self, source: Source) -> Language:
        registry = Registry(self._settings)
        try:
            return choose_language(
                source, registry.languages(built_in_only=True), self.part.language
            )
        except RequestError:
            languages = registry.languages()
        try:
            return choose_language(source, languages, self.part.language)
        except RequestError:
            path, known = self._folder / self.part.source, ", ".join(each.id for each in languages)
            raise RequestError(
                tr(
                    f"This problem needs {path}, whose language is not one of: {known}. "
                    "Install a plugin for it, or correct its language in problem.toml.",
                    f"이 문제에 필요한 {path}의 언어는 지원하지 않습니다(지원: {known}). "
                    "그 언어의 플러그인을 설치하거나 problem.toml의 language를 고치세요.",
                )
            ) from None

    def _read(self) -> tuple[Source, dict[str, bytes]]:
        try:
            return read_source(self._folder / self.part.source), read_files(self._folder, self.part)
        except RequestError as error:
            raise JudgeError(str(error)) from None


def read_files(folder: Path, part: Part) -> dict[str, bytes]:
    """A program's files other than its source, under the names that they have as seen from it."""
    beside = (folder / part.source).parent
    paths: dict[str, Path] = {}
    for name in part.libraries:
        library = libraries_folder() / name
        if not library.is_dir():
            raise JudgeError(tr(f"No such folder: {library}", f"폴더가 없습니다: {library}"))
        files = (path for path in library.rglob("*") if path.is_file())
        paths |= {path.relative_to(library).as_posix(): path for path in files}
    for path in (folder / name for name in part.files):
        below = path.is_relative_to(beside)
        paths[path.relative_to(beside).as_posix() if below else path.name] = path
    return {name: read_bytes(path, MAX_INPUT_BYTES) for name, path in paths.items()}


@cache
def _shared_runner(cache_root: Path, cache_mb: int) -> Runner:
    """Apart from the one that runs solutions, so that a helper never waits behind their queue."""
    runner = open_runner(1)
    atexit.register(lambda: trim_cache(cache_mb) if home.cache_root() == cache_root else None)
    atexit.register(runner.close)
    return runner
