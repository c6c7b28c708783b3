"""What it means for one input to be smaller than another, to measure shrinking by."""

from collections.abc import Iterator
from typing import Any

from judge.grading.shrinking.descent import size_of
from judge.grading.shrinking.trees import flattened, token_of
from judge.kit import Format, InputFormat, Int, Word
from judge.kit.formats.expressions import Values
from judge.kit.formats.parts import Block, Repeated
from judge.kit.formats.tokens import Token


def is_smaller(format: InputFormat[Any], text: str, than: str) -> bool:
    """Fewer tokens, then fewer characters, then a plainer value where the two first differ."""
    if size_of(text) != size_of(than) or not isinstance(format, Format):
        return size_of(text) < size_of(than)
    first, second = (list(_oddities(format.block, format.read_tree(t), {})) for t in (text, than))
    return first < second


def _oddities(block: Block, tree: Values, outer: Values) -> Iterator[int]:
    scope = outer | tree
    for field in block.fields:
        if isinstance(field, Repeated):
            for record in tree[field.name]:
                yield from _oddities(field.block_of(record), record, scope)
        elif token := token_of(field):
            yield from (_oddity(token, value, scope) for value in flattened(tree[field.name]))


def _oddity(token: Token, value: Any, scope: Values) -> int:
    """How far a value is from the plainest that it could be."""
    if isinstance(token, Word):
        return len(value) - int(value.count(token.alphabet[0]))
    if isinstance(token, Int):
        return abs(int(value) - token.fit(0, scope))
    return sum(1 for _ in token.simpler(value, scope))
