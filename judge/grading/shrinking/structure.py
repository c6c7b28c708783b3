"""Smaller inputs by way of a declared format: fewer rows, columns and records, then lower values.

A move edits a copy of the input's tree. It may well break a rule that only the problem's validator
knows, so every candidate is validated before it is tried.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from judge.kit import Format, Grid, Index, Int, Row
from judge.kit.formats.expressions import Values, evaluate, names_in
from judge.kit.formats.parts import Block, Container, Repeated
from judge.kit.formats.tokens import Token

Move = Callable[[], str | None]
"""Makes a candidate, or None if there is none. Moves are cheap to list and to skip."""

_Path = tuple[str | int, ...]


@dataclass(frozen=True)
class _Place:
    """The whole input, or one record in it."""

    block: Block
    tree: Values
    scope: Values
    path: _Path


@dataclass(frozen=True)
class _Cut:
    """The positions to delete along the dimension `name`. On a square grid the two may differ."""

    name: str
    rows: frozenset[int]
    columns: frozenset[int]


def structural_moves(format: Format[Any], text: str) -> Iterator[Move]:
    root = format.read_tree(text)

    def candidate(edit: Callable[[Values], None], path: _Path) -> str | None:
        tree = _copied(root)
        edit(_at(tree, path))
        return format.write_tree(tree) if _fit(format.block, tree, {}) else None

    for stage in (_deletions, _lowered_runs, _lowered_values):
        for place in _places(format.block, root, {}, ()):
            for edit in stage(place):
                yield partial(candidate, edit, place.path)


def _places(block: Block, tree: Values, outer: Values, path: _Path) -> Iterator[_Place]:
    scope = outer | tree
    yield _Place(block, tree, scope, path)
    for field in block.containers:
        if isinstance(field, Repeated):
            for at, record in enumerate(tree[field.name]):
                yield from _places(field.block_of(record), record, scope, (*path, field.name, at))


def _containers(block: Block) -> Iterator[Container]:
    for field in block.containers:
        yield field
        for inner in field.blocks if isinstance(field, Repeated) else ():
            yield from _containers(inner)


def _indexes(block: Block) -> Iterator[Index]:
    for field in block.fields:
        token = field.item if isinstance(field, Row | Grid) else field
        if isinstance(token, Index):
            yield token
        for inner in field.blocks if isinstance(field, Repeated) else ():
            yield from _indexes(inner)


def _deletions(place: _Place) -> Iterator[Callable[[Values], None]]:
    """Cut along each dimension, in runs that halve in length. Later dimensions go first, since
    they count the commands and records whose removal frees the grid to shrink."""
    containers = list(_containers(place.block))
    lengths = names_in(*(length for each in containers for length in each.lengths))
    indexed = [index.of for index in _indexes(place.block)]
    for field in reversed(place.block.fields):
        name = field.name
        if not isinstance(field, Int) or (name not in lengths and name not in indexed):
            continue
        count = place.tree[name]
        spare = count - field.span(place.scope)[0]
        square = indexed.count(name) > 1 or any(c.lengths == (name, name) for c in containers)
        widths = {spare, *(1 << power for power in range(spare.bit_length()))} - {0}
        for width in sorted(widths, reverse=True):
            for rows, columns in _runs(count, width, square):
                yield partial(_delete, place.block, _Cut(name, rows, columns))
        # A short row of fixed length may be tallies that have to add up to the dimension.
        tallies = [
            (row.name, at)
            for row in place.block.containers
            if _is_tally(row)
            for at in range(len(place.tree[row.name]))
        ]
        for (rows, columns), tally in product(_runs(count, 1, square) if spare else (), tallies):
            yield partial(_delete_tallied, place.block, _Cut(name, rows, columns), tally)


def _is_tally(field: Container) -> bool:
    return isinstance(field, Row) and isinstance(field.item, Int) and field.lengths[0] in range(9)


def _delete_tallied(block: Block, cut: _Cut, tally: tuple[str, int], tree: Values) -> None:
    _delete(block, cut, tree)
    tree[tally[0]][tally[1]] -= 1


def _runs(count: int, width: int, square: bool) -> Iterator[tuple[frozenset[int], frozenset[int]]]:
    starts = dict.fromkeys([*range(count - width, -1, -width), 0])
    if square and width % 2 == 0:  # the outer ring, which keeps the centre where it is
        ring = frozenset([*range(width // 2), *range(count - width // 2, count)])
        yield ring, ring
    for start in starts:
        rows = frozenset(range(start, start + width))
        others = (starts if count <= 8 else (start, count - width - start)) if square else (start,)
        for other in dict.fromkeys(others):
            yield rows, frozenset(range(other, other + width))


def _delete(block: Block, cut: _Cut, tree: Values) -> None:
    tree[cut.name] -= len(cut.rows)
    _delete_within(block, cut, tree)


def _delete_within(block: Block, cut: _Cut, tree: Values) -> None:
    is_column = False
    for field in block.fields:
        value = tree[field.name]
        if isinstance(field, Index) and field.of == cut.name:
            value = _renumbered(field, cut.columns if is_column else cut.rows, value)
            is_column = not is_column
        elif isinstance(field, Container):
            if field.lengths[0] == cut.name:
                value = _without(value, cut.rows)
            if field.lengths[1:] == (cut.name,):
                value = [_without(row, cut.columns) for row in value]
            if isinstance(field, Repeated):
                for record in value:
                    _delete_within(field.block_of(record), cut, record)
            elif isinstance(field, Row | Grid) and getattr(field.item, "of", None) == cut.name:
                value = _mapped(value, partial(_renumbered, field.item, cut.rows))
        tree[field.name] = value


def _without(items: list[Any], gone: frozenset[int]) -> list[Any]:
    return [item for at, item in enumerate(items) if at not in gone]


def _renumbered(index: Any, gone: frozenset[int], value: int) -> int:
    position = value - index.base
    if index.blank and position in gone:
        return int(index.base - 1)
    return value - sum(other < position for other in gone)


def _lowered_runs(place: _Place) -> Iterator[Callable[[Values], None]]:
    """Make whole stretches of a list, a grid or a table's column as plain as they can be."""
    for field in place.block.containers:
        spots = list(_spots(field, place))
        for name in dict.fromkeys(token.name for token, _, _ in spots):
            lowered = [
                (path, plainest)
                for token, path, scope in spots
                if token.name == name
                and (plainest := next(token.simpler(_at(place.tree, path), scope), None))
                is not None
            ]
            width = len(lowered)
            while width > 1:
                for start in range(0, len(lowered), width):
                    yield partial(_assign, lowered[start : start + width])
                width //= 2


def _spots(field: Container, place: _Place) -> Iterator[tuple[Token, _Path, Values]]:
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


def _lowered_values(place: _Place) -> Iterator[Callable[[Values], None]]:
    for field in place.block.fields:
        if isinstance(field, Repeated):
            continue  # each record is a place of its own
        own = [(field, (field.name,), place.scope)] if isinstance(field, Token) else None
        for token, path, scope in own or _spots(field, place):  # type: ignore[arg-type]
            for lower in token.simpler(_at(place.tree, path), scope):
                yield partial(_assign, [(path, lower)])


def _assign(changes: list[tuple[_Path, Any]], tree: Values) -> None:
    for path, value in changes:
        _at(tree, path[:-1])[path[-1]] = value


def _fit(block: Block, tree: Values, scope: Values) -> bool:
    """Bring lengths and values back within bounds after an edit; False if a list is too short."""
    for field in block.fields:
        if isinstance(field, Token):
            tree[field.name] = scope[field.name] = field.fit(tree[field.name], scope)
            continue
        lengths = [evaluate(length, scope) for length in field.lengths]
        items = tree[field.name] = tree[field.name][: lengths[0]]
        if len(items) != lengths[0]:
            return False
        if isinstance(field, Repeated):
            if not all(_fit(field.block_of(record), record, scope) for record in items):
                return False
        elif isinstance(field, Row | Grid):
            if isinstance(field, Grid):
                items[:] = [row[: lengths[1]] for row in items]
            if field.item.uses():
                items[:] = _mapped(items, partial(field.item.fit, scope=scope))
    return True


def _mapped(items: list[Any], change: Callable[[Any], Any]) -> list[Any]:
    return [_mapped(item, change) if isinstance(item, list) else change(item) for item in items]


def _at(tree: Any, path: _Path) -> Any:
    for step in path:
        tree = tree[step]
    return tree


def _copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _copied(item) for name, item in value.items()}
    if isinstance(value, list):
        nested = value and isinstance(value[0], list | dict)
        return [_copied(item) for item in value] if nested else value[:]
    return value
