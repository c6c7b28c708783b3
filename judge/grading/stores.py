"""Where fixed tests are cached: a folder in which each file is named by the hash of its content."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from judge import __version__
from judge.building.cache import cached_folder, discard_folder
from judge.grading import lock
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.outputs import digest
from judge.guard import PluginError
from judge.stamped import file_stamp
from judge.text import tr

_CHECKED = "checked"
"""This file says that the lock has exactly the tests that the problem makes."""


def tests_folder(
    guarded: GuardedProblem, kind: str, fill: Callable[[Path], None] = lambda folder: None
) -> Path:
    """A new one whenever any file of the problem's changes, its lock among them."""
    stamps = sorted(_stamps(str(guarded.problem.folder)))
    return cached_folder("tests", f"{guarded.id}-{digest(repr((__version__, kind, stamps)))}", fill)


class PinnedStore:
    """A test is made when it is first missed, so the small ones need not wait for the large."""

    def __init__(self, guarded: GuardedProblem, pins: list[lock.Pin], *, lazily: bool) -> None:
        self._guarded, self._pins = guarded, pins
        self.folder = tests_folder(guarded, "pinned")
        self._families = lock.families(guarded)
        self._made: set[str] = set()
        self._unwritten: dict[str, bytes] = {}
        if not lazily:
            self._check()

    def input(self, pin: lock.Pin) -> bytes:
        if pin is self._pins[-1]:  # So nobody is accepted on a lock that lacks a test.
            self._check()
        if (data := self._find(pin.input)) is not None:
            return data
        if pin.input in self._made:  # It has been damaged since.
            self._families, self._made = lock.families(self._guarded), set()
        own = self._families.get(pin.name.partition("-")[0], self._families[""])
        for family in (own, *self._families.values()):
            for test in family:
                if self._keep(test) == pin.input:
                    return test.input.encode()
        raise lock.stale_lock(self._guarded)

    def _find(self, name: str) -> bytes | None:
        return self._unwritten.get(name) or _intact(self.folder, name)

    def _check(self) -> None:
        if (self.folder / _CHECKED).exists():
            return
        for family in self._families.values():
            for test in family:
                self._keep(test)
        if self._made != {pin.input for pin in self._pins}:
            raise lock.stale_lock(self._guarded)
        with suppress(OSError):
            (self.folder / _CHECKED).touch()

    def _keep(self, test: lock.Fixed) -> str:
        repeated = (key := digest(test.input)) in self._made
        if test.answer is not None and not repeated and lock.pin(test) not in self._pins:
            raise lock.stale_lock(self._guarded)
        self._made.add(key)
        try:
            _write(self.folder, test)
        except OSError:
            self._unwritten[key] = test.input.encode()
        return key


class SolvedStore:
    """For a problem with no lock. Every test is made and solved at once, to find their order."""

    def __init__(self, guarded: GuardedProblem) -> None:
        self._guarded = guarded
        self._open = partial(tests_folder, guarded, "solved", self._fill)
        self.folder = self._open()

    def input(self, pin: lock.Pin) -> bytes:
        if (data := _intact(self.folder, pin.input)) is None:
            discard_folder(self.folder)
            self.folder = self._open()
            if (data := _intact(self.folder, pin.input)) is None:
                raise lock.stale_lock(self._guarded)
        return data

    def _fill(self, folder: Path) -> None:
        ranked = []
        for test in lock.solved_inputs(self._guarded):
            _write(folder, test)
            ranked.append((lock.judging_order(test), lock.pin(test)))
        if not ranked:
            raise PluginError(
                self._guarded.plugin, tr("it has no tests", "테스트가 하나도 없습니다")
            )
        self._guarded.prepare()
        pins = [pin for _, pin in sorted(ranked, key=lambda pair: pair[0])]
        (folder / lock.LOCK_FILE).write_text(lock.lock_text(pins), encoding="utf-8")


Store = PinnedStore | SolvedStore


def stored_answer(guarded: GuardedProblem, store: Store, pin: lock.Pin) -> str:
    if pin.answer is not None:
        return pin.answer
    text = store.input(pin).decode()  # Making it also keeps the answer that it is stored with.
    if (kept := _intact(store.folder, pin.answer_hash or "")) is not None:
        return kept.decode()
    answer = guarded.answer(text)
    if digest(answer) != pin.answer_hash:
        raise lock.stale_lock(guarded)
    return answer


def _intact(folder: Path, name: str) -> bytes | None:
    try:
        data = (folder / name).read_bytes()
    except OSError:
        return None
    return data if digest(data) == name else None


def _write(folder: Path, test: lock.Fixed) -> None:
    for text in (test.input, *filter(None, [test.answer])):
        # Another judge may be reading a file that is there already.
        if _intact(folder, name := digest(text)) is None:
            (folder / name).write_bytes(text.encode())


def _stamps(folder: str) -> Iterator[tuple[str, list[int]]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith((".", "__pycache__")):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _stamps(entry.path)
            elif entry.is_file():
                yield entry.path, file_stamp(entry.stat())
