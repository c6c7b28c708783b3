"""Deleting positions from a tree, so that what is left still refers to the same things.

An *extent* is a count as the format writes it, such as ``n`` or ``n*n``: the length of a list or a
word, or the number of things that an `Index` chooses from.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from typing import Any

from judge.grading.shrinking.trees import flattened, mapped, places, token_of
from judge.kit import Index, Row, Word
from judge.kit.formats.expressions import Amount, Values
from judge.kit.formats.parts import Block, Container, Repeated
from judge.kit.formats.tokens import Token


@dataclass(frozen=True)
class Gone:
    """The positions to delete from an extent of `count`. On a square grid the two may differ."""

    count: int
    rows: frozenset[int]
    columns: frozenset[int]

    @cached_property
    def in_order(self) -> tuple[list[int], list[int]]:
        return sorted(self.rows), sorted(self.columns)


@dataclass(frozen=True)
class Cut:
    """Lower the value `name` by `width`, and delete from the extents that depend on it."""

    name: str
    width: int
    gone: Mapping[Amount, Gone]


def extents_of(field: Token | Container) -> list[Amount]:
    token = token_of(field)
    lengths = list(field.lengths) if isinstance(field, Container) else []
    if isinstance(token, Index):
        return [*lengths, token.of]
    if isinstance(token, Word) and token.shortest == token.longest:
        return [*lengths, token.longest]
    return lengths


def delete(block: Block, cut: Cut, tree: Values) -> None:
    """For things that are numbered by their position, like the rows of a grid."""
    tree[cut.name] -= cut.width
    _delete_within(block, cut.gone, {}, tree)


def delete_named(block: Block, cut: Cut, tree: Values) -> None:
    """For things that records name, like a student's number or the ends of an edge.

    The numbers that go are those of the deleted records, or failing that the least mentioned.
    """
    numbers = {}
    for extent in dict.fromkeys(_indexed(block, tree)):
        if gone := cut.gone.get(extent):
            doomed = frozenset(_doomed(block, tree, cut, extent))
            numbers[extent] = replace(gone, rows=doomed, columns=doomed)
            for place in places(block, tree, {}):
                if place.path:
                    _redirect(place.block, place.tree, extent, numbers[extent])
    tree[cut.name] -= cut.width
    _delete_within(block, cut.gone, numbers, tree)


def keys(field: Container, tree: Values, extent: Amount) -> list[int] | None:
    """The position that each item names, if a row or a table's column never names one twice."""
    items = tree[field.name]
    columns: list[tuple[Token | Container, list[Any]]] = []
    if isinstance(field, Row):
        columns = [(field.item, items)]
    elif isinstance(field, Repeated) and len(field.blocks) == 1:
        indexes = (own for own in field.blocks[0].fields if isinstance(own, Index))
        columns = [(own, [record[own.name] for record in items]) for own in indexes]
    for token, values in columns:
        if not isinstance(token, Index) or token.of != extent or token.blank:
            continue
        if len(set(values)) == len(values):
            return [value - token.base for value in values]
    return None


def _indexed(block: Block, tree: Values) -> Iterator[str]:
    for place in places(block, tree, {}):
        for token in map(token_of, place.block.fields):
            if isinstance(token, Index):
                yield token.of


def _doomed(block: Block, tree: Values, cut: Cut, extent: str) -> list[int]:
    gone = cut.gone[extent]
    for field in block.containers:
        lost = cut.gone.get(field.lengths[0])
        if lost and lost.count == gone.count and (named := keys(field, tree, extent)):
            return [named[at] for at in lost.rows]
    kept = dict(tree)
    for field in block.containers:
        if lost := cut.gone.get(field.lengths[0]):
            kept[field.name] = _without(tree[field.name], lost.rows)
    mentions = Counter(
        position
        for place in places(block, kept, {})
        for position in _mentions(place.block, place.tree, extent)
    )
    return sorted(range(gone.count), key=lambda at: (mentions[at], -at))[: len(gone.rows)]


def _mentions(block: Block, tree: Values, extent: str) -> Iterator[int]:
    for field in block.fields:
        if isinstance(token := token_of(field), Index) and token.of == extent:
            yield from (value - token.base for value in flattened(tree[field.name]))


def _redirect(block: Block, record: Values, extent: str, gone: Gone) -> None:
    """Where a record names different things, keep them different: a validator may insist."""
    named = list(_mentions(block, record, extent))
    if len(taken := set(named)) < len(named):
        return
    near = max([0, *named])
    around = chain(range(near, gone.count), reversed(range(near)))
    free = (at for at in around if at not in gone.rows and at not in taken)

    def redirected(index: Index, value: int) -> int:
        position = value - index.base
        return next(free, position) + index.base if position in gone.rows else value

    for field in block.fields:
        if isinstance(token := token_of(field), Index) and token.of == extent and not token.blank:
            record[field.name] = mapped(record[field.name], partial(redirected, token))


def _delete_within(
    block: Block, gone: Mapping[Amount, Gone], numbers: Mapping[str, Gone], tree: Values
) -> None:
    """`numbers` overrides `gone` for the values of an `Index`."""
    is_column: dict[str, bool] = {}
    for field in block.fields:
        value, token = tree[field.name], token_of(field)
        if isinstance(field, Container):
            if lost := gone.get(field.lengths[0]):
                value = _without(value, lost.rows)
            if field.lengths[1:] and (lost := gone.get(field.lengths[1])):
                value = [_without(row, lost.columns) for row in value]
        if isinstance(field, Repeated):
            for record in value:
                _delete_within(field.block_of(record), gone, numbers, record)
        elif isinstance(token, Index) and (lost := numbers.get(token.of) or gone.get(token.of)):
            axis = token is field and is_column.get(token.of, False)
            value = mapped(value, partial(_renumbered, token, lost.in_order[axis]))
            if token is field:
                is_column[token.of] = not axis
        elif isinstance(token, Word) and (lost := gone.get(token.shortest)):
            value = mapped(value, partial(_shortened, lost.columns))
        tree[field.name] = value


def _without(items: list[Any], gone: frozenset[int]) -> list[Any]:
    return [item for at, item in enumerate(items) if at not in gone]


def _shortened(gone: frozenset[int], word: str) -> str:
    return "".join(_without(list(word), gone))


def _renumbered(index: Index, gone: list[int], value: int) -> int:
    position = value - index.base
    before = bisect_left(gone, position)
    if index.blank and gone[before : before + 1] == [position]:
        return index.base - 1
    return value - before
