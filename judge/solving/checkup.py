"""What this machine can run and enforce, and what is plugged in."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from judge import __version__, home
from judge.diagnosis.self_test import LanguageStatus as LanguageStatus
from judge.diagnosis.self_test import self_test
from judge.engine.engine import Engine
from judge.json_values import EveryField, Rows
from judge.sandbox.api import Protection


@dataclass(frozen=True)
class Checkup(EveryField):
    version: str
    backend: str
    jobs: int
    paths: dict[str, Path]
    languages: list[LanguageStatus]
    protections: list[Protection]
    faults: list[str]
    """Of plugins, the settings and the history."""


@dataclass(frozen=True)
class PluginStatus(EveryField):
    name: str
    source: str
    built_in: bool
    status: Literal["ok", "broken", "disabled"]
    problems: list[str]
    languages: list[str]
    error: str | None


def check_up(engine: Engine) -> Checkup:
    languages, statuses, runner = engine.registry.languages(), [], engine.runner
    for done, language in enumerate(languages):
        engine.progress(language.name, done, len(languages))
        statuses.append(self_test(language, runner, engine.settings))
    paths = {
        "history": home.database_file(),
        "config": home.config_file(),
        "problems": home.problems_folder(),
        "cache": home.cache_root(),
    }
    faults = [*engine.registry.faults(), *filter(None, [engine.stray_toolchain()])]
    return Checkup(
        __version__, runner.name, runner.jobs, paths, statuses, runner.protections(), faults
    )


def plugins(engine: Engine) -> Rows[PluginStatus]:
    rows = (
        PluginStatus(
            plugin.origin.name,
            plugin.origin.where,
            plugin.origin.built_in,
            "disabled" if plugin.disabled else "broken" if plugin.error else "ok",
            [listing.id for listing in plugin.listings],
            [language.id for language in plugin.languages],
            plugin.error.reason if plugin.error else None,
        )
        for plugin in engine.registry.plugins()
    )
    return Rows(rows, engine.registry.faults())
