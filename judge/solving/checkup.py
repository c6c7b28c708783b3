"""What this machine can run and enforce."""

from dataclasses import dataclass

from judge import home
from judge.diagnosis.self_test import ToolchainStatus, self_test
from judge.engine.engine import Workbench
from judge.history.quick_reads import solved_by_problem
from judge.history.records import HistoryError
from judge.sandbox.api import Protection
from judge.solving.evidence import OnProgress


@dataclass(frozen=True)
class Checkup:
    backend: str
    toolchains: list[ToolchainStatus]
    protections: list[Protection]
    faults: list[str]
    """Of plugins, the settings and the history."""


def check_up(bench: Workbench, progress: OnProgress) -> Checkup:
    languages, toolchains = bench.registry.languages(), []
    for done, language in enumerate(languages):
        progress(language.name, done, len(languages))
        toolchains.append(self_test(language, bench.runner, bench.settings))
    faults = bench.registry.faults()
    if stray := bench.stray_toolchain():
        faults.append(stray)
    try:
        solved_by_problem(home.database_file())
    except HistoryError as error:
        faults.append(str(error))
    return Checkup(bench.runner.name, toolchains, bench.runner.protections(), faults)
