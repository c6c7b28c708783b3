"""Verifying a problem and pinning its tests."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from judge.authoring.verifying.contract import Contract
from judge.authoring.verifying.strength import Strength
from judge.authoring.verifying.vectors import read_vectors
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.files import write_file
from judge.grading import lock
from judge.grading.guarded_problem import GuardedProblem
from judge.text import tr


def named_problems(bench: Workbench, name: str) -> list[GuardedProblem]:
    """A registered problem, or those in a folder that is given by its path."""
    folder = Path(name)
    if folder.is_dir() and (folder.name != name or not bench.registry.lookup(name)):
        return [
            GuardedProblem(found, bench.settings) for found in bench.registry.open_folder(folder)
        ]
    return [bench.problem(name)]


def contract_for(
    bench: Workbench, guarded: GuardedProblem, vectors: Sequence[Path] = ()
) -> Contract:
    for folder in vectors:
        if not folder.is_dir():
            raise RequestError(tr(f"No such folder: {folder}", f"폴더가 없습니다: {folder}"))
    given = [vector for folder in vectors for vector in read_vectors(folder, guarded.id)]
    return Contract(guarded, bench.runner, bench.settings, bench.registry.languages(), given)


def write_lock(guarded: GuardedProblem) -> int:
    """Pin the problem's fixed tests, and say how many there are."""
    if guarded.exact:  # Beyond the samples, its stored answers outrank the reference.
        lock.confirm_reference(guarded)
    else:
        for stored in lock.stored_inputs(guarded):
            lock.confirm_stored(guarded, stored)
    tests = sorted(lock.solved_inputs(guarded), key=lock.judging_order)
    text = lock.lock_text([lock.pin(test) for test in tests])
    write_file(guarded.problem.folder / lock.LOCK_FILE, text)
    return len(tests)


def add_killing_cases(guarded: GuardedProblem, strength: Strength) -> list[Path]:
    """Keep, in ``cases/``, the inputs that expose the mutants which the fixed tests missed."""
    paths = (guarded.problem.folder / "cases" / f"{number:02}.in" for number in count(1))
    free = (path for path in paths if not path.exists())
    inputs = dict.fromkeys(survivor.input for survivor in strength.survivors)
    return [write_file(path, text) for text, path in zip(inputs, free, strict=False)]
