"""A problem's sweep: many small inputs, the same on every machine, that an AC must pass too."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from judge.grading.guarded_problem import GuardedProblem
from judge.grading.stores import tests_folder
from judge.grading.suite import Test, in_groups, solved_test

_FILE = "inputs"
_DRAWS_PER_INPUT = 2
_DRAWS_PER_TINY = 5
_LONGEST_INPUT = 4000
_SIZES = 10


def sweep_tests(guarded: GuardedProblem) -> Iterator[Test]:
    """They are made as they are asked for, and cached once they have all been."""
    if guarded.plain:
        yield from in_groups(sweep_tests(guarded.plain), "sweep")
        return
    problem = guarded.problem
    if not (problem.sweep_tests and problem.can("generate") and problem.can("solve")):
        return
    file, made = tests_folder(guarded, "sweep") / _FILE, []
    kept = _read(file)
    for number, (text, answer) in enumerate(_examples(guarded) if kept is None else kept, 1):
        made.append((text, answer))
        yield solved_test(guarded, f"sweep-{number}", text, answer)
    if kept is None:
        with suppress(OSError):
            file.write_bytes(zlib.compress(json.dumps(made).encode(), 1))


def _read(file: Path) -> list[tuple[str, str]] | None:
    """Compressed for the checksum: nobody may fail on an input that the disk has altered."""
    try:
        return list(json.loads(zlib.decompress(file.read_bytes())))
    except (OSError, zlib.error):
        return None


def _examples(guarded: GuardedProblem) -> Iterator[tuple[str, str]]:
    for text in islice(_small_inputs(guarded), guarded.problem.sweep_tests):
        yield text, guarded.own_answer(text, "generate")


def _small_inputs(guarded: GuardedProblem) -> Iterator[str]:
    problem, seen, long = guarded.problem, set[str](), 0
    tiny = guarded.tiny_cases("sweep")
    for number in range(1, _DRAWS_PER_INPUT * problem.sweep_tests + 1):
        if number % _DRAWS_PER_TINY == 0 and (named := next(tiny, None)):
            text = named[1]
        else:
            # Every size soon comes up, so that a frequent failure is met early.
            size = problem.sweep_size * (1 + (number - number // _DRAWS_PER_TINY) % _SIZES) / _SIZES
            text = guarded.generate(size, "sweep", number, checked=False)
        if len(text) > _LONGEST_INPUT:
            if (long := long + 1) > _SIZES + len(seen):
                return  # This generator makes nothing small, and may be slow.
        elif text not in seen:
            seen.add(text)
            yield text
