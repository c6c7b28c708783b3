"""Tests ready to run: a problem's fixed set, from the cache, or inputs at hand."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice

from judge.grading import lock
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.outputs import digest
from judge.grading.stores import PinnedStore, SolvedStore, Store, stored_answer
from judge.guard import PluginError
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


def fixed_suite(guarded: GuardedProblem, *, lazily: bool = False) -> Suite:
    """The problem's fixed tests. Without a lock, they are solved once and cached.

    `lazily` makes each one as it is asked for, so a lock that is out of date may show only then.
    """
    if guarded.plain:
        plain = fixed_suite(guarded.plain, lazily=lazily)
        rest = [test for test in plain.tests if not test.name.startswith("sample-")]
        return Suite((*sample_tests(guarded), *in_groups(rest, "cases")), plain.digest)
    lock_file = guarded.problem.folder / lock.LOCK_FILE
    store: Store
    if pinned := lock_file.is_file():
        text = lock.read_text(lock_file)
        pins = lock.parse_lock(text, guarded)
        store = PinnedStore(guarded, pins, lazily=lazily)
    else:
        store = SolvedStore(guarded)
        text = (store.folder / lock.LOCK_FILE).read_text(encoding="utf-8")
        pins = lock.parse_lock(text, guarded)
    tests = (_confirmable(guarded, _stored(guarded, store, pin), pinned=pinned) for pin in pins)
    return Suite(tuple(tests), digest(text))


def _stored(guarded: GuardedProblem, store: Store, pin: lock.Pin) -> Test:
    read, answer = partial(store.input, pin), partial(stored_answer, guarded, store, pin)
    korean = guarded.names.own_test(pin.name)
    return Test(pin.name, read, answer, pin.answer_hash, pin.input, name_ko=korean)


def in_groups(plain: Iterable[Test], name: str) -> Iterator[Test]:
    """The last of a group comes first, so that the others meet what the largest leaves behind."""
    from judge.grading.grouped import GROUP, answers_together

    def joined(number: int, tests: list[Test]) -> Test:
        def confirm() -> None:
            for test in tests:
                test.confirm()

        return Test(
            f"{name}-{number}",
            lambda: b"%d\n" % len(tests) + b"".join(test.input() for test in tests),
            lambda: answers_together([(test.answer or str)() for test in tests]),
            confirm=confirm,
        )

    waiting = iter(plain)
    for number, group in enumerate(iter(lambda: list(islice(waiting, GROUP)), []), 1):
        yield joined(number, group[::-1])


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
