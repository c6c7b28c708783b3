"""Which rows, columns and records to try deleting, and in what order."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, product

from judge.grading.shrinking.cuts import Cut, Gone, delete, delete_named, extents_of, keys
from judge.grading.shrinking.trees import Edit, Place, declared, token_of
from judge.kit import Index, Int, Row
from judge.kit.formats.expressions import Amount, Values, evaluate, names_in
from judge.kit.formats.parts import Block, Container
from judge.kit.formats.tokens import Token

_FEW = 8
_EVERY_START = 32


def deletions(place: Place) -> Iterator[Edit]:
    """Cut along each dimension, in runs that halve in length. Later dimensions go first, since
    they count the commands and records whose removal frees the grid to shrink."""
    extents = dict.fromkeys(e for field in declared(place.block) for e in extents_of(field))
    # An extent that uses a value of an inner record differs from one record to the next.
    known = [extent for extent in extents if names_in(extent) <= place.scope.keys()]
    for field in reversed(place.block.fields):
        if isinstance(field, Int) and (own := [e for e in known if field.name in names_in(e)]):
            yield from _Dimension(place, field, own).deletions()


class _Dimension:
    """A whole number of the input, and the extents that depend on it."""

    def __init__(self, place: Place, field: Int, extents: list[Amount]) -> None:
        self._place, self._block, self._name = place, place.block, field.name
        self._count: int = place.tree[field.name]
        self._spare = self._count - field.span(place.scope)[0]
        self._counts = {extent: evaluate(extent, place.scope) for extent in extents}
        fields = list(declared(place.block))
        self._shapes = [each.lengths for each in fields if isinstance(each, Container)]
        self._indexed = [token.of for token in map(token_of, fields) if isinstance(token, Index)]

    def deletions(self) -> Iterator[Edit]:
        name, block, spare = self._name, self._block, self._spare
        plain = name in self._counts
        derived = [extent for extent in self._counts if extent != name]
        keyed = any(
            field.lengths[0] == name and keys(field, self._place.tree, name)
            for field in block.containers
        )
        named = any(extent in self._indexed for extent in self._counts)
        widths = {spare, *(1 << power for power in range(spare.bit_length()))} - {0}
        for width in sorted(widths, reverse=True):
            for cut in self._derived_cuts(width, derived) if derived else ():
                if named:
                    yield partial(delete_named, block, cut)
                yield partial(delete, block, cut)
            for cut in self._plain_cuts(width) if plain else ():
                if keyed:
                    yield partial(delete_named, block, cut)
                yield partial(delete, block, cut)
        # A short row of fixed length may be tallies that have to add up to the dimension.
        tallies = [
            (row.name, at)
            for row in block.containers
            if _is_tally(row)
            for at in range(len(self._place.tree[row.name]))
        ]
        if spare and tallies:
            for cut, tally in product(self._plain_cuts(1), tallies):
                yield partial(_delete_tallied, block, cut, tally)

    def _plain_cuts(self, width: int) -> Iterator[Cut]:
        """Any other extent just loses its end, when the tree is fitted."""
        square = self._indexed.count(self._name) > 1 or (self._name,) * 2 in self._shapes
        for gone in _runs(self._count, width, square):
            yield Cut(self._name, width, {self._name: gone})

    def _derived_cuts(self, width: int, derived: list[Amount]) -> Iterator[Cut]:
        """Each derived extent leads in turn, and the others lose their share at the same place."""
        scope = self._lowered(width)
        losses = {e: count - evaluate(e, scope) for e, count in self._counts.items()}
        losses = {e: loss for e, loss in losses.items() if 0 < loss <= self._counts[e]}
        for lead in filter(losses.__contains__, derived):
            count, loss = self._counts[lead], losses[lead]
            square = (lead, lead) in self._shapes
            # A run may be most of the extent, so that runs side by side would be too few.
            step = 1 if count <= _EVERY_START and not square else loss
            choices = ({lead: gone} for gone in _runs(count, loss, square, step))
            for chosen in chain(choices, self._folded(lead, loss, width)):
                gone = {e: _beside(chosen[lead], self._counts[e], losses[e]) for e in losses}
                yield Cut(self._name, width, gone | chosen)

    def _folded(self, lead: Amount, loss: int, width: int) -> Iterator[dict[Amount, Gone]]:
        """A list may be a grid written out row after row: cut its columns, or a cross."""
        side, count = self._count, self._counts[lead]
        if side < width:  # it may be negative, as the n of n+5 may
            return
        cross = count == side * side and count - loss == (side - width) ** 2
        if not cross and (count % side or loss != count // side * width):
            return
        for gone in _runs(side, width, cross):
            lost = {row + column for row in range(0, count, side) for column in gone.columns}
            if cross:
                lost |= {row * side + column for row in gone.rows for column in range(side)}
            yield {lead: Gone(count, frozenset(lost), frozenset(lost)), self._name: gone}

    def _lowered(self, width: int) -> Values:
        scope = self._place.scope | {self._name: self._count - width}
        for field in self._block.fields:
            if isinstance(field, Token):
                scope[field.name] = field.fit(scope[field.name], scope)
        return scope


def _runs(count: int, width: int, square: bool, step: int = 0) -> Iterator[Gone]:
    starts = dict.fromkeys([*range(count - width, -1, -(step or width)), 0])
    if square and width % 2 == 0:  # the outer ring, which keeps the centre where it is
        ring = frozenset([*range(width // 2), *range(count - width // 2, count)])
        yield Gone(count, ring, ring)
    for start in starts:
        rows = frozenset(range(start, start + width))
        others = starts if count <= _FEW else (start, count - width - start)
        for other in dict.fromkeys(others if square else (start,)):
            yield Gone(count, rows, frozenset(range(other, other + width)))


def _beside(lead: Gone, count: int, loss: int) -> Gone:
    """A run of `loss` positions that ends as far along as the lead's do."""
    if (count, loss) == (lead.count, len(lead.rows)):
        return lead
    stop = max(loss, -(-(max(lead.rows) + 1) * count // lead.count))
    run = frozenset(range(stop - loss, stop))
    return Gone(count, run, run)


def _is_tally(field: Container) -> bool:
    return isinstance(field, Row) and isinstance(field.item, Int) and field.lengths[0] in range(9)


def _delete_tallied(block: Block, cut: Cut, tally: tuple[str, int], tree: Values) -> None:
    delete(block, cut, tree)
    tree[tally[0]][tally[1]] -= 1
