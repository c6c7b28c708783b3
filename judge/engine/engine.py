"""What work inside an engine process has to hand, each part opened when it is first needed."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from judge import home
from judge.building.compiling import WarmBuild
from judge.building.selection import choose_language
from judge.building.source import Source
from judge.engine.events import Event, Progress
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.kit import Language
from judge.plugins.registry import Registry
from judge.sandbox import open_runner
from judge.sandbox.api import Runner
from judge.settings import Settings, load_settings
from judge.toml_rules import unknown_key

if TYPE_CHECKING:
    from judge.building.residents import WarmCompilers

_PROGRESS_SECONDS = 0.05


class Engine:
    def __init__(
        self, settings: Settings | None = None, emit: Callable[[Event], None] = lambda event: None
    ) -> None:
        self.emit = emit
        self._runner: Runner | None = None
        self._compilers: WarmCompilers | None = None
        self._reported = ("", 0.0)
        self.renew(settings or load_settings(), {})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        ran = self._runner is not None
        self._close_runner()
        self._trim_cache(ran)

    def renew(self, settings: Settings, stopped: Mapping[str, str], *, brief: bool = True) -> None:
        """Forget the plugins, which may have been edited. The workers stay warm."""
        self.settings, self.registry = settings, Registry(settings, stopped)
        self._brief = brief
        self._trim_cache(self._runner is not None)

    @property
    def runner(self) -> Runner:
        if self._runner and self._runner.jobs != self.settings.jobs:
            self._close_runner()
        self._runner = self._runner or open_runner(self.settings.jobs)
        return self._runner

    @property
    def warm_build(self) -> WarmBuild | None:
        """A resident compiler is slow to start, so it pays only if there is a next build."""
        if not self._brief and not self._compilers:
            from judge.building.residents import WarmCompilers

            self._compilers = WarmCompilers()
        return self._compilers

    def progress(self, label: str, done: int | None = None, total: int | None = None) -> None:
        """A count that changes many times a second is not sent each time."""
        last_label, due = self._reported
        if label != last_label or time.monotonic() >= due:
            self._reported = label, time.monotonic() + _PROGRESS_SECONDS
            self.emit(Progress(label, done, total))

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
            raise RequestError(fault, "bad-settings")
        with suppress(RequestError):
            return choose_language(source, self.registry.languages(built_in_only=True), requested)
        try:
            return choose_language(source, self.registry.languages(), requested)
        except RequestError as error:
            message = "\n".join([str(error), *self.registry.breakages()])
            raise RequestError(message, "unknown-language") from None

    def _close_runner(self) -> None:
        if self._compilers:
            self._compilers.close()
        if self._runner:
            self._runner.close()
        self._runner = None

    def _trim_cache(self, ran: bool) -> None:
        if ran:
            from judge.building.cache import trim_cache

            trim_cache(self.settings.cache_mb)
