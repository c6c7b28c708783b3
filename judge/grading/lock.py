"""A problem's fixed tests, and the ``tests.lock`` that pins them.

Each line of a lock is a JSON object: a test's name, the hash of its input, and its answer (or, for
a long answer, the answer's hash). The lines are in judging order: samples, then by size.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from judge.decoding import MAX_INPUT_BYTES, decode, read_bytes
from judge.errors import RequestError
from judge.grading.oracle import Oracle
from judge.grading.outputs import as_lines, digest, normalised
from judge.guard import PluginError
from judge.kit import InvalidInput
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


def stored_inputs(oracle: Oracle, *, samples_only: bool = False) -> Iterator[Fixed]:
    for test in oracle.stored_tests():
        if test.sample or not samples_only:
            answer = as_lines(normalised(read_text(test.answer))) if test.answer else None
            text = read_text(test.input)
            # A test that is whole as it stands should not wait for a validator to compile.
            if answer is None or not oracle.exact:
                text = oracle.own_input(text, test.name)
            yield Fixed(test.name, text, answer, test.sample)


def answered_samples(oracle: Oracle) -> list[Fixed]:
    return [
        Fixed(s.name, s.input, oracle.answer(s.input) if s.answer is None else s.answer, True)
        for s in stored_inputs(oracle, samples_only=True)
    ]


def fixed_inputs(oracle: Oracle) -> Iterator[Fixed]:
    """Every fixed test, one at a time. The generated ones are not yet validated."""
    yield from stored_inputs(oracle)
    for name, text in oracle.edge_cases():
        yield Fixed(f"edge-{name}", text)
    count = oracle.problem.random_tests if oracle.problem.can("generate") else 0
    for number in range(1, count + 1):
        part = number / count
        size = part * (1 + part) / 2  # more small tests than large: they are quick and readable
        yield Fixed(f"random-{number:02}", oracle.generate(size, "fixed", number, checked=False))


def solved_inputs(oracle: Oracle) -> Iterator[Fixed]:
    """The fixed tests, validated and answered. One that repeats an earlier input is left out."""
    names, inputs = set(), set()
    for test in fixed_inputs(oracle):
        if test.name in names:
            reason = tr(f"two tests are named {test.name}", f"{test.name} 테스트가 둘입니다")
            raise PluginError(oracle.plugin, reason)
        names.add(test.name)
        if (key := digest(test.input)) not in inputs:
            inputs.add(key)
            answer = test.answer
            if answer is None:
                oracle.require("solve")
                answer = oracle.answer(oracle.own_input(test.input, test.name))
            yield Fixed(test.name, test.input, answer, test.sample)


def confirm_reference(oracle: Oracle) -> None:
    """Raise if the reference gets a sample wrong, as none of its answers can then be trusted."""
    for sample in stored_inputs(oracle, samples_only=True):
        with suppress(InvalidInput, RequestError):  # It cannot be run on that input, or at all.
            confirm_stored(oracle, sample)


def confirm_stored(oracle: Oracle, test: Fixed) -> None:
    """Raise if the test was stored with an answer that the reference contradicts."""
    if test.answer is None or not oracle.problem.can("solve"):
        return
    if mismatch := oracle.decide(test.input.encode(), test.answer, oracle.answer(test.input)):
        file = next((t.answer for t in oracle.stored_tests() if t.name == test.name), test.name)
        reason = tr(
            f"the reference disagrees with {file}. {mismatch.message}",
            f"모범 풀이의 답이 {file} 파일과 다릅니다. {mismatch.message}",
        )
        raise PluginError(oracle.plugin, reason)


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


def parse_lock(text: str, oracle: Oracle) -> list[Pin]:
    try:
        pins = [Pin(**json.loads(line)) for line in text.split("\n") if line.strip()]
    except (ValueError, TypeError):
        pins = []
    if not pins:
        raise stale_lock(oracle)
    return pins


def stale_lock(oracle: Oracle) -> PluginError:
    return PluginError(
        oracle.plugin,
        tr(
            f"{LOCK_FILE} is out of date. Rewrite it with: judge problem lock {oracle.id}",
            f"{LOCK_FILE} 내용이 테스트와 다릅니다. 다시 만들려면: judge problem lock {oracle.id}",
        ),
    )
