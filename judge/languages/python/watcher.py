"""Logs the changes of a program's variables: see `Language.watch`. The user's Python runs it.

Each variable has a shadow, a deep copy that equals it until it changes, so that looking costs one
comparison in C. None of the program's own methods is ever called.
"""

from __future__ import annotations

import ast
import atexit
import os
import sys
from collections import deque
from itertools import zip_longest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType
    from typing import Any

    Index = tuple[int, ...]

MOST_LINES, MOST_RECORDS = 150_000, 100_000
MOST_OF_A_CONTAINER, MOST_OF_A_NUMBER = 12_000, 600
LONGEST, DEEPEST, SHORT = 3000, 4, 16
SEQUENCES = (list, tuple, deque)
HARMLESS = {"range", "len", "min", "max", "abs", "sum", "int", "divmod", "enumerate", "zip"}


class Opaque:
    """The shadow of what is not looked into."""

    def __init__(self, value: object) -> None:
        self.kind = type(value)

    def __eq__(self, other: object) -> bool:
        return type(other) is self.kind


class Fields(dict):  # type: ignore[type-arg]
    """The shadow of an instance of one of the program's classes."""

    def __eq__(self, other: object) -> bool:
        return is_own(other) and dict.__eq__(self, fields_of(other))


def is_own(value: object) -> bool:
    return type(value).__module__ == "__main__"


def fields_of(value: Any) -> dict[str, object]:
    slots = getattr(type(value), "__slots__", None)
    return {name: getattr(value, name, None) for name in slots} if slots else vars(value)


def shadow_of(value: Any, depth: int) -> Any:
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, (*SEQUENCES, dict, set, bytearray)):
        if depth >= DEEPEST or len(value) > LONGEST:
            return Opaque(value)
        if isinstance(value, dict):
            return {key: shadow_of(item, depth + 1) for key, item in dict.items(value)}
        if isinstance(value, (set, bytearray)):
            return value.copy()
        kind: Any = next(each for each in SEQUENCES if isinstance(value, each))
        plain = set(map(type, value)) <= {int, bool, str}
        return kind(value if plain else [shadow_of(item, depth + 1) for item in value])
    if is_own(value) and depth < DEEPEST:
        return Fields((name, shadow_of(item, depth + 1)) for name, item in fields_of(value).items())
    return Opaque(value)


def cells_of(name: str, at: Index, shadow: Any) -> Iterator[tuple[tuple[str, Index], int]]:
    if isinstance(shadow, int) or (isinstance(shadow, float) and shadow.is_integer()):
        if abs(shadow) < 1 << 63:
            yield (name, at), int(shadow)
    elif isinstance(shadow, str) and len(shadow) == 1:
        yield (name, at), ord(shadow)
    elif isinstance(shadow, Fields):
        for field, item in shadow.items():
            yield from cells_of(f"{name}.{field}", at, item)
    elif isinstance(shadow, (dict, set)):
        yield (name + ".#", at), len(shadow)
        for key in shadow:
            item = shadow[key] if isinstance(shadow, dict) else 1
            index = key if isinstance(key, tuple) else (key,)
            if all(type(each) is int for each in index):
                yield from cells_of(name + "[]" * len(index), at + index, item)
            elif isinstance(key, str) and key.isidentifier():
                yield from cells_of(f"{name}.{key}", at, item)
    elif isinstance(shadow, (*SEQUENCES, str, bytearray)) and len(shadow) <= LONGEST:
        yield (name + ".#", at), len(shadow)
        for place, item in enumerate(shadow):
            if len(shadow) <= SHORT or item != 0:
                yield from cells_of(name + "[]", (*at, place), item)


def effects(source: bytes) -> dict[int, tuple[int, set[str], bool]]:
    """For each line: where its statement begins, the names it binds, whether it may mutate."""
    found: dict[int, tuple[int, set[str], bool]] = {}
    for statement in ast.walk(ast.parse(source)):
        if not isinstance(statement, ast.stmt):
            continue
        head = getattr(statement, "test", None) or getattr(statement, "iter", None)
        if not head and hasattr(statement, "body"):
            continue
        nodes: list[Any] = list(ast.walk(head or statement))
        stored = [n for n in nodes if isinstance(getattr(n, "ctx", None), (ast.Store, ast.Del))]
        calls = {getattr(n.func, "id", "") for n in nodes if isinstance(n, ast.Call)}
        names = {n.id for n in stored if isinstance(n, ast.Name)}
        mutates = bool(calls - HARMLESS) or any(hasattr(n, "value") for n in stored)
        for line in range(statement.lineno, (nodes[0].end_lineno or 0) + 1):
            _, more, also = found.get(line, (0, set(), False))
            found[line] = (statement.lineno, names | more, mutates or also)
    return found


class Log:
    def __init__(self) -> None:
        self.records: list[str] = []
        self.ran: set[int] = set()
        self.lost: set[str] = set()
        self.shadows: dict[str, Any] = {}
        self._series: dict[str, dict[str, int]] = {}
        self._spent: dict[str, int] = {}
        self._changes: list[tuple[str, Index, int | None]] = []
        self._count = 0

    def note(self, changed: list[tuple[str, object]], line: int, function: str) -> None:
        """What one statement did to these variables."""
        records, containers = [], False
        for variable, value in changed:
            self._changes.clear()
            self.shadows[variable] = self._differ(variable, (), self.shadows.get(variable), value)
            series, number = self._series.setdefault(variable, {}), isinstance(value, int)
            for name, at, new in self._changes:
                if name not in series:
                    self._count = series[name] = self._count + 1
                    self.records.append(f"v {self._count} {name}")
                records.append(" ".join(map(str, (series[name], "_" if new is None else new, *at))))
            containers = containers or not number
            spent = self._spent[variable] = self._spent.get(variable, 0) + len(self._changes) + 1
            if spent > (MOST_OF_A_NUMBER if number else MOST_OF_A_CONTAINER):
                self.lost.add(variable)
                records += [f"lost {each}" for each in series.values()]
        if records:
            if containers:
                self.note_lines()
            self.records += (f"@ {line} {function}", *records)

    def note_lines(self) -> None:
        self.records.append(" ".join(("r", *map(str, self.ran))))
        self.ran.clear()

    def _differ(self, name: str, at: Index, old: Any, value: Any) -> Any:
        """Note the changes, and give the new shadow. Items that are the same keep theirs."""
        if type(old) in SEQUENCES and type(value) is type(old) and len(value) <= LONGEST:
            if len(old) != len(value):
                self._changes.append((name + ".#", at, len(value)))
            items = [
                was if was == now else self._differ(name + "[]", (*at, place), was, now)
                for place, (was, now) in enumerate(zip_longest(old, value))
            ]
            return type(old)(items[: len(value)])
        new = shadow_of(value, len(at))
        before, after = dict(cells_of(name, at, old)), dict(cells_of(name, at, new))
        self._changes += [(*key, None) for key in before if key not in after]
        self._changes += [(*key, now) for key, now in after.items() if before.get(key) != now]
        return new


class Watcher:
    def __init__(self) -> None:
        self.log = Log()
        self.file, self.ending, self.lines = "", "end", 0
        self.effects: dict[int, tuple[int, set[str], bool]] = {}
        self.live: dict[str, object] = {}
        """The containers that have a name in a running function."""

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if not self.file and frame.f_globals.get("__name__") == "__main__":
            self.file = code.co_filename
            descriptor = os.open(self.file, os.O_RDONLY | getattr(os, "O_BINARY", 0))
            self.effects = effects(os.read(descriptor, 1 << 24))
            os.close(descriptor)
        elif code.co_filename != self.file or code.co_name.startswith("<"):
            return None
        return Call(self, frame).on_event

    def stop(self) -> None:
        self.ending = "full"
        sys.settrace(None)

    def write(self) -> None:
        if sys.gettrace() is None:  # An error in a tracer, such as deep recursion, turns it off.
            self.ending = "full"
        sys.settrace(None)
        self.log.note_lines()
        data = "\n".join(("", "judge-watch", *self.log.records, self.ending, "")).encode()
        if not sys.stderr.closed:
            sys.stderr.flush()
        while data:
            data = data[os.write(2, data) :]


class Call:
    """One call of one of the program's functions."""

    def __init__(self, watcher: Watcher, frame: FrameType) -> None:
        code = frame.f_code
        self.watcher, self.function = watcher, code.co_name.replace("<module>", "")
        self.own = (*code.co_varnames, *code.co_cellvars) if self.function else ()
        self.hidden: dict[str, object] = {}
        """What the locals' names meant before the call."""
        self.pending = (code.co_firstlineno, set(code.co_varnames[: code.co_argcount]), False)
        self.entering = True

    def on_event(self, frame: FrameType, event: str, _: object) -> Any:
        watcher = self.watcher
        try:
            if self.pending[1] or self.pending[2]:
                self.look(frame)
        except Exception:  # The program must run on as if nobody watched.
            return watcher.stop()
        if event == "line":
            self.pending, self.entering = watcher.effects.get(frame.f_lineno, NOTHING), False
            watcher.log.ran.add(frame.f_lineno)
            watcher.lines += 1
            if watcher.lines > MOST_LINES or len(watcher.log.records) > MOST_RECORDS:
                return watcher.stop()
        elif event == "return":
            for variable, value in self.hidden.items():
                watcher.live.pop(variable, None)
                if value is not None:
                    watcher.live[variable] = value
        return self.on_event

    def look(self, frame: FrameType) -> None:
        line, names, mutates = self.pending
        log, live, values = self.watcher.log, self.watcher.live, {}
        for name in names:
            owner = self.function if name in self.own else _owner(frame, name)
            variable = f"{owner}:{name}" if owner else name
            if variable in log.lost:
                continue
            value = (frame.f_locals if owner else frame.f_globals).get(name)
            if name in self.own:
                self.hidden.setdefault(variable, live.get(variable))
            live.pop(variable, None)
            if value is not None and not isinstance(value, (int, float, str)):
                if self.entering and any(value is each for each in live.values()):
                    continue  # The caller's name for it goes on showing its changes.
                live[variable], mutates = value, True
            values[variable] = value
        if mutates:
            values.update(live)
        # The shadow is on the left, so that its own way of comparing is used.
        changed = [each for each in values.items() if not log.shadows.get(each[0]) == each[1]]  # noqa: SIM201
        if changed:
            log.note(changed, line, self.function)
            for variable in log.lost.intersection(live):
                del live[variable]


def _owner(frame: FrameType | None, name: str) -> str:
    """The function that a nonlocal name belongs to; none for a global."""
    if frame and name in frame.f_code.co_freevars:
        while frame := frame.f_back:
            if name in frame.f_code.co_cellvars:
                return frame.f_code.co_name
    return ""


NOTHING: tuple[int, set[str], bool] = (0, set(), False)

if __name__ == "judge_watcher":
    WATCHER = Watcher()
    atexit.register(WATCHER.write)
    if "JUDGE_THREADS" in os.environ:
        __import__("threading").settrace(WATCHER.on_call)
    sys.settrace(WATCHER.on_call)
