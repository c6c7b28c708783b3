"""Filling a declared format with random values."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from judge.kit.formats.expressions import Values, evaluate
from judge.kit.formats.parts import Block, Commands, Grid, Repeated, Row
from judge.kit.formats.tokens import Choice, Int, Real, Token, Word
from judge.kit.rng import Rng

Options = int | Sequence[int] | Sequence[str]
"""What a name may hold: one number, or values to choose among. A repeat makes one likelier."""


def draw_tree(block: Block, rng: Rng, options: Mapping[str, Options]) -> Values:
    if unknown := sorted(options.keys() - set(_names(block))):
        raise TypeError(f"the format has no value named {unknown[0]}")
    listed = {name: [each] if isinstance(each, int) else each for name, each in options.items()}
    return _tree(block, rng, listed, {})


def _names(block: Block) -> Iterator[str]:
    for field in block.fields:
        yield field.name
        for inner in field.blocks if isinstance(field, Repeated) else ():
            yield from _names(inner)


def _tree(block: Block, rng: Rng, options: Mapping[str, Sequence[Any]], scope: Values) -> Values:
    tree: Values = {}
    for field in block.fields:
        given = options.get(field.name)
        if isinstance(field, Token):
            tree[field.name] = scope[field.name] = _values(field, 1, rng, given, scope)[0]
            continue
        count, *width = (evaluate(length, scope) for length in field.lengths)
        if isinstance(field, Row):
            tree[field.name] = _values(field.item, count, rng, given, scope)
        elif isinstance(field, Grid):
            rows = (_values(field.item, width[0], rng, given, scope) for _ in range(count))
            tree[field.name] = list(rows)
        elif isinstance(field, Commands):
            keywords = given or [kind.keyword for kind in field.kinds]
            heads = ({field.KEYWORD: str(rng.choice(keywords))} for _ in range(count))
            tree[field.name] = [h | _tree(field.block_of(h), rng, options, scope) for h in heads]
        elif isinstance(field, Repeated):
            tree[field.name] = [_tree(field.blocks[0], rng, options, scope) for _ in range(count)]
    return tree


def _values(
    token: Token, count: int, rng: Rng, given: Sequence[Any] | None, scope: Values
) -> list[Any]:
    if given is not None:
        return [token.fit(rng.choice(given), scope) for _ in range(count)]
    if isinstance(token, Int):
        return rng.ints(count, *token.span(scope))
    if isinstance(token, Choice):
        return _values(token, count, rng, list(token.options.values()), scope)
    if isinstance(token, Word):
        lengths = rng.ints(count, evaluate(token.shortest, scope), evaluate(token.longest, scope))
        return ["".join(rng.choice(token.alphabet) for _ in range(each)) for each in lengths]
    assert isinstance(token, Real)
    width = token.high - token.low
    return [round(token.low + width * rng.random(), token.digits) for _ in range(count)]
