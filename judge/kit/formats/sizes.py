"""A format's sizes, and the ways to set their extremes against each other.

A size is an `Int`, other than an `Index`, that stands outside any list of records, or in a record
that is a whole case with lengths of its own.
"""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any, Literal

from judge.kit.formats.expressions import Amount, Values, evaluate
from judge.kit.formats.format import Format, InputFormat
from judge.kit.formats.parts import Block, Records
from judge.kit.formats.tokens import Choice, Index, Int, Token

Sizes = Mapping[str, int]
"""A value for each size, by its name in the format."""

SizeBounds = dict[str, tuple[Amount, Amount] | None]
"""Ranges by name, as in ``SizeBounds(m=(2, "n*n//2"), heading=None)``."""

Extreme = frozenset[tuple[str, Literal["least", "greatest"]]]
"""Sizes that are at those ends of their ranges in one input."""


class SizeRanges:
    """The range of each size: the format's, unless `narrowed` has another, or None for no size."""

    def __init__(self, format: InputFormat[Any], narrowed: SizeBounds) -> None:
        self._format = format
        self._tokens = list(_header(format.block)) if type(format) is Format else []
        declared: SizeBounds = {
            token.name: (token.low, token.high)
            for token in self._tokens
            if isinstance(token, Int) and not isinstance(token, Index)
        }
        if unknown := sorted(narrowed.keys() - declared.keys()):
            raise TypeError(f"size_bounds names {unknown[0]}, which is no size of the format")
        self._ranges = {name: ends for name, ends in {**declared, **narrowed}.items() if ends}

    def corners(self) -> Iterator[tuple[str, Sizes]]:
        """Every size at its least, then each alone at its greatest, so that none is slow.

        A lone size is at its greatest in the largest random test.
        """
        if self._ranges:
            yield "least", self._corner(None)
        for name in self._ranges if len(self._ranges) > 1 else ():
            yield f"greatest-{name}", self._corner(name)

    def wanted(self) -> list[Extreme]:
        """Each size's two ends, and each size at its least against each other at its greatest."""
        alone = [Extreme({(n, end)}) for n in self._ranges for end in ("least", "greatest")]
        pairs = permutations(self._ranges, 2)
        return alone + [Extreme({(low, "least"), (high, "greatest")}) for low, high in pairs]

    def reached(self, text: str) -> Iterator[Extreme]:
        """The ends that the sizes are at, for each case in a valid input."""
        assert isinstance(self._format, Format)
        for scope in _scopes(self._format.block, self._format.read_tree(text), {}):
            known = [(name, ends) for name, ends in self._ranges.items() if name in scope]
            yield Extreme(
                {(n, "least") for n, (low, _) in known if scope[n] <= evaluate(low, scope)}
            ) | Extreme(
                {(n, "greatest") for n, (_, high) in known if scope[n] >= evaluate(high, scope)}
            )

    def _corner(self, greatest: str | None) -> Sizes:
        scope: Values = {}
        for token in self._tokens:
            if isinstance(token, Int):
                low, high = self._ranges.get(token.name, (token.low, token.high))
                scope[token.name] = evaluate(high if token.name == greatest else low, scope)
            elif isinstance(token, Choice):
                scope[token.name] = next(iter(token.options.values()))
        return {name: scope[name] for name in self._ranges}


def _cases(block: Block) -> Iterator[Records]:
    return (field for field in block.containers if isinstance(field, Records) and field.sized)


def _header(block: Block) -> Iterator[Token]:
    yield from (field for field in block.fields if isinstance(field, Token))
    for records in _cases(block):
        yield from _header(records.blocks[0])


def _scopes(block: Block, tree: Values, outer: Values) -> Iterator[Values]:
    yield (scope := outer | tree)
    for records in _cases(block):
        for record in tree[records.name]:
            yield from _scopes(records.blocks[0], record, scope)
