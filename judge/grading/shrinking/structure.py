"""Smaller inputs by way of a declared format: fewer rows, columns and records, then lower values.

A move edits a copy of the input's tree. It may well break a rule that only the problem's validator
knows, so every candidate is validated before it is tried.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from judge.grading.shrinking.deletions import deletions
from judge.grading.shrinking.trees import Edit, Path, Place, copied, fit, places, value_at
from judge.kit import Format, Grid, Row
from judge.kit.formats.expressions import Values
from judge.kit.formats.parts import Container, Repeated
from judge.kit.formats.tokens import Token

Move = Callable[[], str | None]
"""Makes a candidate, or None if there is none. Moves are cheap to list and to skip."""


def structural_moves(format: Format[Any], text: str) -> Iterator[Move]:
    root = format.read_tree(text)

    def candidate(edit: Edit, path: Path) -> str | None:
        tree = copied(root)
        edit(value_at(tree, path))
        return format.write_tree(tree) if fit(format.block, tree, {}) else None

    for stage in (deletions, _lowered_runs, _lowered_values):
        for place in places(format.block, root, {}):
            for edit in stage(place):
                yield partial(candidate, edit, place.path)


def _lowered_runs(place: Place) -> Iterator[Edit]:
    """Make whole stretches of a list, a grid or a table's column as plain as they can be."""
    for field in place.block.containers:
        spots = list(_spots(field, place))
        for name in dict.fromkeys(token.name for token, _, _ in spots):
            lowered = [
                (path, plainest)
                for token, path, scope in spots
                if token.name == name
                and (plainest := next(token.simpler(value_at(place.tree, path), scope), None))
                is not None
            ]
            width = len(lowered)
            while width > 1:
                for start in range(0, len(lowered), width):
                    yield partial(_assign, lowered[start : start + width])
                width //= 2


def _spots(field: Container, place: Place) -> Iterator[tuple[Token, Path, Values]]:
    value = place.tree[field.name]
    if isinstance(field, Repeated):
        for at, record in enumerate(value):
            for token in field.block_of(record).fields:
                if isinstance(token, Token):
                    yield token, (field.name, at, token.name), place.scope | record
    elif isinstance(field, Row):
        yield from ((field.item, (field.name, at), place.scope) for at in range(len(value)))
    elif isinstance(field, Grid):
        for r, row in enumerate(value):
            yield from ((field.item, (field.name, r, c), place.scope) for c in range(len(row)))


def _lowered_values(place: Place) -> Iterator[Edit]:
    for field in place.block.fields:
        if isinstance(field, Repeated):
            continue  # each record is a place of its own
        own = [(field, (field.name,), place.scope)] if isinstance(field, Token) else None
        for token, path, scope in own or _spots(field, place):  # type: ignore[arg-type]
            for lower in token.simpler(value_at(place.tree, path), scope):
                yield partial(_assign, [(path, lower)])


def _assign(changes: list[tuple[Path, Any]], tree: Values) -> None:
    for path, value in changes:
        value_at(tree, path[:-1])[path[-1]] = value
