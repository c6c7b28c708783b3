"""Verifying a problem."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from judge.authoring.locking import named_problems, write_lock
from judge.authoring.verifying.contract import Contract, Finding
from judge.authoring.verifying.strength import Strength
from judge.authoring.verifying.vectors import read_vectors
from judge.engine.engine import Engine
from judge.engine.events import Checked, Event, Progress
from judge.engine.process import Stopped
from judge.engine.request import Request
from judge.errors import RequestError
from judge.files import write_file
from judge.grading.guarded_problem import GuardedProblem
from judge.json_values import Rows, json_of
from judge.text import tr


@dataclass(frozen=True)
class Verification:
    problem: str
    findings: list[Finding]
    mutants: dict[Any, int] | None = None
    """How many met each fate, after a deep check."""
    added: Sequence[Path] = ()
    """The cases that were written to kill the surviving mutants."""

    @property
    def ok(self) -> bool:
        return all(finding.status != "failed" for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        return json_of(self, "problem ok findings mutants")


def own_problems(engine: Engine) -> Rows[str]:
    """All but the imported, with the plugins' faults."""
    return Rows(
        (e.id for e in engine.registry.listings() if not e.imported), engine.registry.faults()
    )


def verify(
    request: Request, name: str, problem: str, vectors: Sequence[Path], deep: bool, strengthen: bool
) -> Verification:
    """`problem` is one of those that `name` means. A call that hangs is its last finding."""
    findings = []

    def listen(event: Event) -> None:
        if isinstance(event, Checked):
            findings.append(Finding(event.check, event.status, event.detail))
        request.emit(event)

    try:
        return request.telling(listen).ask(_verify, name, problem, vectors, deep, strengthen)
    except Stopped as error:
        listen(Checked(problem, "plugin", "failed", str(error)))
        return Verification(problem, findings)


def _verify(
    engine: Engine, name: str, problem: str, vectors: Sequence[Path], deep: bool, strengthen: bool
) -> Verification:
    guarded = next(each for each in named_problems(engine, name) if each.id == problem)
    contract, findings = contract_for(engine, guarded, vectors), []
    contract.on_mutant = partial(engine.progress, tr("Mutants", "변이"))
    checking = Progress(tr(f"Checking {problem}", f"{problem} 검사 중"))
    engine.emit(checking)
    for finding in contract.findings(deep=deep or strengthen):
        findings.append(finding)
        engine.emit(Checked(problem, finding.check, finding.status, finding.detail))
        engine.emit(checking)
    strength, added = contract.strength, []
    if strengthen and strength and strength.survivors:
        added = _add_killing_cases(guarded, strength)
        write_lock(guarded)
    return Verification(
        problem, findings, dict(strength.fates.items()) if strength else None, added
    )


def contract_for(engine: Engine, guarded: GuardedProblem, vectors: Sequence[Path] = ()) -> Contract:
    for folder in vectors:
        if not folder.is_dir():
            raise RequestError(tr(f"No such folder: {folder}", f"폴더가 없습니다: {folder}"))
    given = [vector for folder in vectors for vector in read_vectors(folder, guarded.id)]
    return Contract(guarded, engine.runner, engine.settings, engine.registry.languages(), given)


def _add_killing_cases(guarded: GuardedProblem, strength: Strength) -> list[Path]:
    """Keep, in ``cases/``, the inputs that expose the mutants which the fixed tests missed."""
    paths = (guarded.problem.folder / "cases" / f"{number:02}.in" for number in count(1))
    free = (path for path in paths if not path.exists())
    inputs = dict.fromkeys(survivor.input for survivor in strength.survivors)
    return [write_file(path, text) for text, path in zip(inputs, free, strict=False)]
