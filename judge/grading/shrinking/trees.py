"""An input as the tree that its format reads: finding things in it, and mending it after edits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from judge.kit import Grid, Row
from judge.kit.formats.expressions import Values, evaluate
from judge.kit.formats.parts import Block, Container, Repeated
from judge.kit.formats.tokens import Token

Path = tuple[str | int, ...]

Edit = Callable[[Values], None]
"""Changes a copy of a place's tree."""


@dataclass(frozen=True)
class Place:
    """The whole input, or one record in it."""

    block: Block
    tree: Values
    scope: Values
    path: Path


def places(block: Block, tree: Values, outer: Values, path: Path = ()) -> Iterator[Place]:
    scope = outer | tree
    yield Place(block, tree, scope, path)
    for field in block.containers:
        if isinstance(field, Repeated):
            for at, record in enumerate(tree[field.name]):
                yield from places(field.block_of(record), record, scope, (*path, field.name, at))


def declared(block: Block) -> Iterator[Token | Container]:
    """Every field, those of records included."""
    for field in block.fields:
        yield field
        for inner in field.blocks if isinstance(field, Repeated) else ():
            yield from declared(inner)


def token_of(field: Token | Container) -> Token | None:
    """What each of a field's values is. A list of records has no one token."""
    if isinstance(field, Row | Grid):
        return field.item
    return field if isinstance(field, Token) else None


def fit(block: Block, tree: Values, scope: Values) -> bool:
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
            if not all(fit(field.block_of(record), record, scope) for record in items):
                return False
        elif isinstance(field, Row | Grid):
            if isinstance(field, Grid):
                items[:] = [row[: lengths[1]] for row in items]
            if field.item.uses():
                items[:] = mapped(items, partial(field.item.fit, scope=scope))
    return True


def mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """A value, a row or a grid, with each single value changed."""
    if not isinstance(value, list):
        return change(value)
    return [mapped(item, change) if isinstance(item, list) else change(item) for item in value]


def flattened(value: Any) -> list[Any]:
    """The single values of a value, a row or a grid."""
    if not isinstance(value, list):
        return [value]
    nested = value and isinstance(value[0], list)
    return [item for row in value for item in row] if nested else value


def value_at(tree: Any, path: Path) -> Any:
    for step in path:
        tree = tree[step]
    return tree


def copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: copied(item) for name, item in value.items()}
    if isinstance(value, list):
        nested = value and isinstance(value[0], list | dict)
        return [copied(item) for item in value] if nested else value[:]
    return value
