"""Pinning a problem's tests."""

from pathlib import Path

from judge.engine.engine import Engine
from judge.files import write_file
from judge.grading import lock
from judge.grading.guarded_problem import GuardedProblem


def named_problems(engine: Engine, name: str) -> list[GuardedProblem]:
    """A registered problem, or those in a folder that is given by its path."""
    folder = Path(name)
    if folder.is_dir() and (folder.name != name or not engine.registry.lookup(name)):
        return [
            GuardedProblem(found, engine.settings) for found in engine.registry.open_folder(folder)
        ]
    return [engine.problem(name)]


def named_ids(engine: Engine, name: str) -> list[str]:
    return [guarded.id for guarded in named_problems(engine, name)]


def lock_problems(engine: Engine, name: str) -> dict[str, int]:
    return {guarded.id: write_lock(guarded) for guarded in named_problems(engine, name)}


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
