"""What the use cases work with, each part opened only when it is first needed."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from judge import home
from judge.building.selection import choose_language
from judge.building.source import Source
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.kit import Language
from judge.plugins.registry import Registry
from judge.sandbox.api import Runner
from judge.settings import load_settings
from judge.toml_rules import unknown_key

if TYPE_CHECKING:
    from judge.history.database import Database


class Workbench:
    def __init__(self, *, jobs: int | None = None) -> None:
        settings = load_settings()
        self.settings = replace(settings, jobs=jobs) if jobs else settings
        self.registry = Registry(self.settings)
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @cached_property
    def runner(self) -> Runner:
        from judge.building.cache import trim_cache
        from judge.sandbox import open_runner

        runner = open_runner(self.settings.jobs)
        self._cleanup.callback(trim_cache, self.settings.cache_mb)
        self._cleanup.callback(runner.close)
        return runner

    @cached_property
    def database(self) -> "Database":
        from judge.history.database import Database

        return Database(home.database_file())

    def problem(self, problem: str) -> GuardedProblem:
        return GuardedProblem(self.registry.find(problem), self.settings)

    def stray_toolchain(self) -> str | None:
        """What to say of a key under ``[toolchains]`` that no language would read."""
        for built_in_only in (True, False):  # Plugins are loaded only for a key that needs them.
            languages = self.registry.languages(built_in_only=built_in_only)
            tools = sorted({tool.name for language in languages for tool in language.tools})
            if not (stray := [name for name in self.settings.toolchains if name not in tools]):
                return None
        return f"{home.config_file()}: {unknown_key(f'toolchains.{stray[0]}', tools)}"

    def language_for(self, source: Source, requested: str | None = None) -> Language:
        if fault := self.stray_toolchain():
            raise RequestError(fault)
        with suppress(RequestError):
            return choose_language(source, self.registry.languages(built_in_only=True), requested)
        try:
            return choose_language(source, self.registry.languages(), requested)
        except RequestError as error:
            raise RequestError("\n".join([str(error), *self.registry.breakages()])) from None
