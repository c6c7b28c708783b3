"""An original problem has no outside answers, so its reference must agree with a naive solver.

JUDGE_NAIVE_INPUTS sets how many distinct random inputs are compared for each problem. The draw is
seeded, and a longer run begins with the inputs of a shorter one.
"""

import os
from importlib import import_module
from pathlib import Path

import pytest

from judge.engine.engine import Engine
from judge.grading.known_programs import known_programs
from judge.grading.lock import fixed_inputs
from judge.plugins.discovery import bundled_folders

SOLVERS = sorted(path.stem for path in (Path(__file__).parent / "naive").glob("[!_]*.py"))
ORIGINALS = [solver.replace("_", "-") for solver in SOLVERS]
LONGEST_FIXED_INPUT = 10_000
every_original = pytest.mark.parametrize("name", ORIGINALS)


@pytest.fixture(scope="module")
def bench():
    with Engine() as bench:
        yield bench


@pytest.fixture
def count():
    value = os.environ.get("JUDGE_NAIVE_INPUTS", "300")
    if not value.isdecimal() or int(value) < 1:
        pytest.fail(f"JUDGE_NAIVE_INPUTS must be a positive integer, not {value!r}", pytrace=False)
    return int(value)


def naive_answer(name, text):
    return import_module(f"tests.problems.naive.{name.replace('-', '_')}").solve(text)


def size_of(guarded, seed):
    """From a few turns or commands upwards. One input in 100 is as large as is quick to solve."""
    usual, largest = (0.85, 0.9) if "commands" in guarded.problem.tags else (0.6, 1.0)
    step = seed % 100
    return largest if step == 99 else 0.2 + (usual - 0.2) * step / 98


def distinct_examples(guarded, count):
    seen = set()
    for seed in range(2 * count):
        text, answer = guarded.example(size_of(guarded, seed), "naive", seed)
        if text not in seen:
            seen.add(text)
            yield text, answer
        if len(seen) == count:
            return
    pytest.fail(f"only {len(seen)} of {2 * count} random inputs were distinct")


def test_every_original_has_a_naive_solver(bench):
    problems = [bench.problem(origin.name).problem for origin in bundled_folders()]
    tagged = {problem.id for problem in problems if "original" in problem.tags}
    assert tagged and tagged == set(ORIGINALS)


@pytest.mark.slow
@every_original
def test_the_naive_solver_agrees_on_the_small_fixed_tests(bench, name):
    guarded = bench.problem(name)
    small = [test for test in fixed_inputs(guarded) if len(test.input) <= LONGEST_FIXED_INPUT]
    assert len(small) >= 30
    for test in small:
        answer = guarded.answer(test.input) if test.answer is None else test.answer
        assert naive_answer(name, test.input).split() == answer.split(), test.name


@pytest.mark.slow
@every_original
def test_the_naive_solver_agrees_on_random_inputs(bench, name, count):
    answers = set()
    for text, answer in distinct_examples(bench.problem(name), count):
        assert naive_answer(name, text).split() == answer.split(), text
        answers.add(answer)
    assert len(answers) > count / 2, "so few different answers that the inputs must be trivial"


@every_original
def test_it_has_accepted_solutions_in_three_languages(bench, name):
    solutions = bench.problem(name).problem.folder / "solutions"
    assert {path.suffix for path in solutions.iterdir()} >= {".cpp", ".java", ".py"}


def test_every_original_about_commands_has_a_program_that_is_too_slow(bench):
    guarded_problems = [bench.problem(name) for name in ORIGINALS]
    about_commands = [guarded for guarded in guarded_problems if "commands" in guarded.problem.tags]
    assert about_commands
    for guarded in about_commands:
        assert "TLE" in [program.verdict for program in known_programs(guarded)], guarded.id
