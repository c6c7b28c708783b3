"""Tests ready to run: a problem's fixed set, from the cache, or inputs at hand."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from judge import __version__
from judge.building.cache import cached_folder, discard_folder
from judge.grading import lock
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.outputs import digest
from judge.guard import PluginError
from judge.stamped import file_stamp
from judge.text import tr


@dataclass(frozen=True)
class Test:
    """Input and answer are fetched on demand, so that a long suite is never in memory at once."""

    __test__ = False  # not one of pytest's

    name: str
    input: Callable[[], bytes]
    answer: Callable[[], str] | None
    answer_hash: str | None = None
    """An output with this hash is right, which spares computing the answer."""
    input_hash: str | None = None
    confirm: Callable[[], None] = lambda: None
    """Called before the answer is held against a solution; raises if it cannot be trusted."""
    name_ko: str = ""


@dataclass(frozen=True)
class Suite:
    tests: tuple[Test, ...]
    digest: str = ""


def known_test(name: str, text: str, answer: str) -> Test:
    return Test(name, text.encode, lambda: answer)


def solved_test(guarded: GuardedProblem, name: str, text: str, answer: str | None = None) -> Test:
    """A test with the reference's answer, which is computed when needed unless it is given."""
    solve = cache(partial(guarded.answer, text)) if answer is None else lambda: answer
    confirm = partial(lock.confirm_reference, guarded)
    return Test(name, text.encode, solve, confirm=confirm, name_ko=guarded.names.own_test(name))


def sample_tests(guarded: GuardedProblem) -> list[Test]:
    tests = (known_test(t.name, t.input, t.answer or "") for t in lock.answered_samples(guarded))
    return [_confirmable(guarded, test, pinned=False) for test in tests]


def fixed_suite(guarded: GuardedProblem) -> Suite:
    """The problem's fixed tests. Without a lock, they are solved once and cached."""
    if guarded.plain:
        return _in_groups(guarded, fixed_suite(guarded.plain))
    lock_file = guarded.problem.folder / lock.LOCK_FILE
    if pinned := lock_file.is_file():
        text = lock.read_text(lock_file)
        pins = lock.parse_lock(text, guarded)
        store = _Store(guarded, partial(_fill_pinned, guarded, pins))
    else:
        store = _Store(guarded, partial(_fill_solved, guarded))
        text = (store.folder / lock.LOCK_FILE).read_text(encoding="utf-8")
        pins = lock.parse_lock(text, guarded)
    tests = (_confirmable(guarded, store.test(pin), pinned=pinned) for pin in pins)
    return Suite(tuple(tests), digest(text))


def _in_groups(guarded: GuardedProblem, plain: Suite) -> Suite:
    """The largest of a group comes first, so that the others meet what it leaves behind."""
    from judge.grading.grouped import GROUP, answers_together

    def joined(number: int, tests: tuple[Test, ...]) -> Test:
        def confirm() -> None:
            for test in tests:
                test.confirm()

        return Test(
            f"cases-{number}",
            lambda: b"%d\n" % len(tests) + b"".join(test.input() for test in tests),
            lambda: answers_together([(test.answer or str)() for test in tests]),
            confirm=confirm,
        )

    rest = [test for test in plain.tests if not test.name.startswith("sample-")]
    groups = (tuple(reversed(rest[at : at + GROUP])) for at in range(0, len(rest), GROUP))
    tests = (joined(number, each) for number, each in enumerate(groups, 1))
    return Suite((*sample_tests(guarded), *tests), plain.digest)


def _confirmable(guarded: GuardedProblem, test: Test, *, pinned: bool) -> Test:
    if not guarded.problem.can("solve"):
        return test
    return replace(test, confirm=partial(_confirm, guarded, test, pinned))


def _confirm(guarded: GuardedProblem, test: Test, pinned: bool) -> None:
    """An answer file may be mistyped, and the reference edited since its answers were pinned."""
    assert test.answer
    if not any(each.name == test.name and each.answer for each in guarded.stored_tests()):
        lock.confirm_reference(guarded)
    if guarded.exact and not pinned:
        return  # In a problem made of programs, a stored answer outranks the reference's.
    data = test.input()
    if not guarded.decide(data, test.answer(), guarded.answer(data.decode())):
        return
    for stored in lock.stored_inputs(guarded):
        if stored.name == test.name and not guarded.exact:
            lock.confirm_stored(guarded, stored)
    if pinned:
        raise lock.stale_lock(guarded)
    reason = tr(
        f"the reference gave two different answers to {test.name}",
        f"모범 풀이가 {test.name} 테스트에 서로 다른 답을 냈습니다",
    )
    raise PluginError(guarded.plugin, reason)


class _Store:
    """A cached folder in which each file is named by the hash of its content."""

    def __init__(self, guarded: GuardedProblem, fill: Callable[[Path], None]) -> None:
        self._guarded = guarded
        self._open = partial(cached_folder, "tests", f"{guarded.id}-{_fingerprint(guarded)}", fill)
        self.folder = self._open()

    def test(self, pin: lock.Pin) -> Test:
        read, answer = partial(self.read, pin.input), partial(self.answer, pin)
        korean = self._guarded.names.own_test(pin.name)
        return Test(pin.name, read, answer, pin.answer_hash, pin.input, name_ko=korean)

    def read(self, name: str) -> bytes:
        if (data := self._intact(name)) is None:
            discard_folder(self.folder)
            self.folder = self._open()
            if (data := self._intact(name)) is None:
                raise lock.stale_lock(self._guarded)
        return data

    def answer(self, pin: lock.Pin) -> str:
        if pin.answer is not None:
            return pin.answer
        if (kept := self._intact(pin.answer_hash or "")) is not None:
            return kept.decode()
        answer = self._guarded.answer(self.read(pin.input).decode())
        if digest(answer) != pin.answer_hash:
            raise lock.stale_lock(self._guarded)
        return answer

    def _intact(self, name: str) -> bytes | None:
        try:
            data = (self.folder / name).read_bytes()
        except OSError:
            return None
        return data if digest(data) == name else None


def _keep(folder: Path, text: str) -> None:
    (folder / digest(text)).write_bytes(text.encode())


def _fill_pinned(guarded: GuardedProblem, pins: list[lock.Pin], folder: Path) -> None:
    made, pinned = set(), set(pins)
    for test in lock.fixed_inputs(guarded):
        repeated = (key := digest(test.input)) in made
        if test.answer is not None and not repeated and lock.pin(test) not in pinned:
            raise lock.stale_lock(guarded)
        made.add(key)
        _keep(folder, test.input)
        if test.answer:
            _keep(folder, test.answer)
    if made != {pin.input for pin in pins}:
        raise lock.stale_lock(guarded)


def _fill_solved(guarded: GuardedProblem, folder: Path) -> None:
    ranked = []
    for test in lock.solved_inputs(guarded):
        _keep(folder, test.input)
        _keep(folder, test.answer or "")
        ranked.append((lock.judging_order(test), lock.pin(test)))
    if not ranked:
        raise PluginError(guarded.plugin, tr("it has no tests", "테스트가 하나도 없습니다"))
    guarded.prepare()
    pins = [pin for _, pin in sorted(ranked, key=lambda pair: pair[0])]
    (folder / lock.LOCK_FILE).write_text(lock.lock_text(pins), encoding="utf-8")


def _fingerprint(guarded: GuardedProblem) -> str:
    """Changes with any file of the problem's, its lock among them."""
    return digest(repr((__version__, sorted(_stamps(str(guarded.problem.folder))))))


def _stamps(folder: str) -> Iterator[tuple[str, list[int]]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith((".", "__pycache__")):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _stamps(entry.path)
            elif entry.is_file():
                yield entry.path, file_stamp(entry.stat())
