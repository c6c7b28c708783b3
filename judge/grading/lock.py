"""A problem's fixed tests, and the ``tests.lock`` that pins them.

Each line of a lock is a JSON object: a test's name, the hash of its input, and its answer (or, for
a long answer, the answer's hash). The lines are in judging order: samples, then by size.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import chain, islice, starmap
from pathlib import Path

from judge.decoding import MAX_INPUT_BYTES, decode, read_bytes
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.outputs import as_lines, digest, normalised
from judge.guard import PluginError
from judge.kit import InvalidInput
from judge.kit.cases import together
from judge.text import tr

LOCK_FILE = "tests.lock"
_LONGEST_PINNED_ANSWER = 2048


@dataclass(frozen=True)
class Fixed:
    name: str
    input: str
    answer: str | None = None
    """Only where the test is stored with one."""
    sample: bool = False


@dataclass(frozen=True)
class Pin:
    name: str
    input: str
    answer: str | None = None
    answer_hash: str | None = None


def read_text(path: Path) -> str:
    return decode(read_bytes(path, MAX_INPUT_BYTES), str(path))


def stored_inputs(guarded: GuardedProblem, *, samples_only: bool = False) -> Iterator[Fixed]:
    if guarded.plain:
        yield from _samples_together(guarded.plain)
        return
    for test in guarded.stored_tests():
        if test.sample or not samples_only:
            answer = as_lines(normalised(read_text(test.answer))) if test.answer else None
            text = read_text(test.input)
            # A test that is whole as it stands should not wait for a validator to compile.
            if answer is None or not guarded.exact:
                text = guarded.own_input(text, test.name)
            yield Fixed(test.name, text, answer, test.sample)


def _samples_together(plain: GuardedProblem) -> Iterator[Fixed]:
    from judge.grading.grouped import GROUP, answers_together

    if samples := answered_samples(plain)[:GROUP]:
        answer = answers_together([each.answer or "" for each in samples])
        yield Fixed("sample-1", together([each.input for each in samples]), answer, True)


def answered_samples(guarded: GuardedProblem) -> list[Fixed]:
    return [
        Fixed(s.name, s.input, guarded.answer(s.input) if s.answer is None else s.answer, True)
        for s in stored_inputs(guarded, samples_only=True)
    ]


def fixed_inputs(guarded: GuardedProblem) -> Iterator[Fixed]:
    """Every fixed test, one at a time. The generated ones are not yet validated."""
    return chain.from_iterable(families(guarded).values())


def families(guarded: GuardedProblem) -> dict[str, Iterator[Fixed]]:
    """The fixed tests by the first word of their names. Making one family makes no other."""
    tiny = islice(guarded.tiny_cases("fixed"), guarded.problem.tiny_tests)
    return {
        "": stored_inputs(guarded),
        "edge": (Fixed(f"edge-{name}", text) for name, text in guarded.edge_cases()),
        "extreme": starmap(Fixed, guarded.extreme_cases("fixed")),
        "tiny": starmap(Fixed, tiny),
        "random": _random_inputs(guarded),
    }


def _random_inputs(guarded: GuardedProblem) -> Iterator[Fixed]:
    count = guarded.problem.random_tests if guarded.problem.can("generate") else 0
    for number in range(1, count + 1):
        part = number / count
        size = part * (1 + part) / 2  # more small tests than large: they are quick and readable
        yield Fixed(f"random-{number:02}", guarded.generate(size, "fixed", number, checked=False))


def solved_inputs(guarded: GuardedProblem) -> Iterator[Fixed]:
    """The fixed tests, validated and answered. One that repeats an earlier input is left out."""
    names, inputs = set(), set()
    for test in fixed_inputs(guarded):
        if test.name in names:
            reason = tr(f"two tests are named {test.name}", f"{test.name} 테스트가 둘입니다")
            raise PluginError(guarded.plugin, reason)
        names.add(test.name)
        if (key := digest(test.input)) not in inputs:
            inputs.add(key)
            answer = test.answer
            if answer is None:
                guarded.require("solve")
                answer = guarded.answer(guarded.own_input(test.input, test.name))
            yield Fixed(test.name, test.input, answer, test.sample)


def confirm_reference(guarded: GuardedProblem) -> None:
    """Raise if the reference gets a sample wrong, as none of its answers can then be trusted."""
    for sample in stored_inputs(guarded, samples_only=True):
        with suppress(InvalidInput, RequestError):  # It cannot be run on that input, or at all.
            confirm_stored(guarded, sample)


def confirm_stored(guarded: GuardedProblem, test: Fixed) -> None:
    """Raise if the test was stored with an answer that the reference contradicts."""
    if test.answer is None or not guarded.problem.can("solve"):
        return
    if mismatch := guarded.decide(test.input.encode(), test.answer, guarded.answer(test.input)):
        file = next((t.answer for t in guarded.stored_tests() if t.name == test.name), test.name)
        reason = tr(
            f"the reference disagrees with {file}. {mismatch.message}",
            f"모범 풀이의 답이 {file} 파일과 다릅니다. {mismatch.message}",
        )
        raise PluginError(guarded.plugin, reason)


def judging_order(test: Fixed) -> tuple[bool, int]:
    return not test.sample, 0 if test.sample else len(test.input)


def pin(test: Fixed) -> Pin:
    assert test.answer is not None
    if len(test.answer) > _LONGEST_PINNED_ANSWER:
        return Pin(test.name, digest(test.input), answer_hash=digest(test.answer))
    return Pin(test.name, digest(test.input), answer=test.answer)


def lock_text(pins: list[Pin]) -> str:
    rows = ({key: v for key, v in asdict(each).items() if v is not None} for each in pins)
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def parse_lock(text: str, guarded: GuardedProblem) -> list[Pin]:
    try:
        pins = [Pin(**json.loads(line)) for line in text.split("\n") if line.strip()]
    except (ValueError, TypeError):
        pins = []
    if not pins:
        raise stale_lock(guarded)
    return pins


def stale_lock(guarded: GuardedProblem) -> PluginError:
    return PluginError(
        guarded.plugin,
        tr(
            f"{LOCK_FILE} is out of date. Rewrite it with: judge problem lock {guarded.id}",
            f"{LOCK_FILE} 내용이 테스트와 다릅니다. 다시 만들려면: judge problem lock {guarded.id}",
        ),
    )
