"""The lines and blocks that a format is made of.

Parts read into, and write from, a plain tree: a dict of values by name, in which a grid is a list
of lists and a repeated record is a list of dicts. The shrinker edits that tree; `Block` converts
it to and from the author's own classes.
"""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from judge.kit.formats.expressions import Amount, Values, evaluate, names_in
from judge.kit.formats.invalid import require
from judge.kit.formats.reader import Reader
from judge.kit.formats.tokens import Choice, Keyword, Token

Returns = Literal["int", "long", "string", "list"]
"""A ``list`` holds 64-bit numbers, which are printed on one line."""


class Part(ABC):
    """One or more whole lines."""

    @abstractmethod
    def read(self, reader: Reader, scope: Values, tree: Values) -> None: ...

    @abstractmethod
    def write(self, tree: Values) -> Iterator[str]: ...

    @abstractmethod
    def fields(self) -> Sequence["Token | Container"]: ...


class Container(Part):
    """A part whose one named value is a list."""

    name: str
    lengths: tuple[Amount, ...]

    def fields(self) -> Sequence["Token | Container"]:
        return [self]

    def to_case(self, value: list[Any]) -> list[Any]:
        return value

    def to_tree(self, value: Any) -> list[Any]:
        return list(value)


class Row(Container):
    """`count` values on one line, as a list. It may stand alone or inside a `Line`."""

    def __init__(self, item: Token, count: Amount) -> None:
        self.item, self.name, self.lengths = item, item.name, (count,)

    def take(self, reader: Reader, scope: Values) -> list[Any]:
        return reader.take_many(self.item, evaluate(self.lengths[0], scope), scope, self.name)

    def read(self, reader: Reader, scope: Values, tree: Values) -> None:
        tree[self.name] = self.take(reader, scope)
        reader.end_line()

    def write(self, tree: Values) -> Iterator[str]:
        yield " ".join(self.item.spell(tree[self.name]))


class Line(Part):
    """Named values on one line."""

    def __init__(self, *items: "Token | Row | Tuples") -> None:
        self.items = items
        # A table may have 100,000 lines, and a template writes one several times faster.
        plain = all(type(item).spell is Token.spell for item in items if isinstance(item, Token))
        flat = plain and all(isinstance(item, Token) for item in items)
        self._template = " ".join(f"%({item.name})s" for item in items) if flat else None

    def fields(self) -> Sequence[Token | Container]:
        return self.items

    def read(self, reader: Reader, scope: Values, tree: Values) -> None:
        self.take(reader, scope, tree)
        reader.end_line()

    def take(self, reader: Reader, scope: Values, tree: Values) -> None:
        for item in self.items:
            if isinstance(item, Token):
                tree[item.name] = scope[item.name] = reader.take(item, scope)
            elif isinstance(item, Row):
                tree[item.name] = item.take(reader, scope)
            else:
                item.read(reader, scope, tree)

    def write(self, tree: Values) -> Iterator[str]:
        yield self.text(tree)

    def text(self, tree: Values) -> str:
        if self._template is not None:
            return self._template % tree
        words: list[str] = []
        for item in self.items:
            if isinstance(item, Row):
                words += item.item.spell(tree[item.name])
            elif isinstance(item, Token):
                words += item.spell((tree[item.name],))
            else:
                words += item.write(tree)
        return " ".join(words)


class Grid(Container):
    """`rows` lines of `columns` values, as a list of lists."""

    def __init__(self, item: Token, rows: Amount, columns: Amount) -> None:
        self.item, self.name, self.lengths = item, item.name, (rows, columns)

    def read(self, reader: Reader, scope: Values, tree: Values) -> None:
        rows, columns = (evaluate(length, scope) for length in self.lengths)
        tree[self.name] = grid = []
        for row in range(rows):
            grid.append(self._read_row(reader, columns, scope, f"{self.name}[{row}]"))
            reader.end_line()

    def _read_row(self, reader: Reader, columns: int, scope: Values, name: str) -> list[Any]:
        return reader.take_many(self.item, columns, scope, name)

    def write(self, tree: Values) -> Iterator[str]:
        return (" ".join(self.item.spell(row)) for row in tree[self.name])


class CharGrid(Grid):
    """`rows` strings of `columns` characters, as a list of strings.

    Put the plainest character first in `alphabet`: the shrinker moves towards it.
    """

    def __init__(self, name: str, alphabet: str, rows: Amount, columns: Amount) -> None:
        super().__init__(Choice(name, alphabet), rows, columns)

    def _read_row(self, reader: Reader, columns: int, scope: Values, name: str) -> list[Any]:
        return reader.take_characters(self.item, columns, scope, name)

    def write(self, tree: Values) -> Iterator[str]:
        return map("".join, tree[self.name])

    def to_case(self, value: list[Any]) -> list[Any]:
        return ["".join(row) for row in value]


class Block:
    """A run of parts, and the class whose instances hold their values.

    The class may leave out the ``n`` of a list whose length is ``n`` or ``n-1``: it is recovered
    from the list.
    """

    def __init__(self, parts: Sequence[Part], into: type | None) -> None:
        self.parts, self.into = parts, into
        self.fields = [field for part in parts for field in part.fields()]
        self.containers = [field for field in self.fields if isinstance(field, Container)]
        declared = [field.name for field in self.fields]
        if len(set(declared)) < len(declared):
            raise TypeError(f"the format uses a name twice: {', '.join(declared)}")
        self._fixed = {each.name: each.word for each in self.fields if isinstance(each, Keyword)}
        declared = [name for name in declared if name not in self._fixed]
        self._kept = declared if into is None else _field_names(into)
        self._counts = {
            count[1]: (container.name, axis, int(count[2] or 0))
            for container in reversed(self.containers)
            for axis, length in enumerate(container.lengths)
            if (count := re.fullmatch(r"(\w+)(?:-(\d+))?", str(length)))
            and count[1] in declared
            and count[1] not in self._kept
        }
        if odd := sorted(set(declared) ^ {*self._kept, *self._counts}):
            raise TypeError(f"{into} and the format do not agree on: {', '.join(odd)}")

    def read(self, reader: Reader, scope: Values) -> Values:
        tree: Values = {}
        for part in self.parts:
            part.read(reader, scope, tree)
        return tree

    def write(self, tree: Values) -> Iterator[str]:
        for part in self.parts:
            yield from part.write(tree)

    def to_case(self, tree: Values) -> Any:
        values = {name: tree[name] for name in self._kept}
        for container in self.containers:
            values[container.name] = container.to_case(tree[container.name])
        return tuple(values.values()) if self.into is None else self.into(**values)

    def to_tree(self, case: Any) -> Values:
        if self.into is None:
            tree = dict(zip(self._kept, case, strict=True))
        else:
            tree = {name: getattr(case, name) for name in self._kept}
        for container in self.containers:
            tree[container.name] = container.to_tree(tree[container.name])
        for count, (name, axis, more) in self._counts.items():
            tree[count] = len(tree[name][0] if axis and tree[name] else tree[name]) + more
        tree.update(self._fixed)
        return tree

    def check_names(self, known: frozenset[str]) -> None:
        """Refuse a bound or a length that names a value which is not read before it."""
        for field in self.fields:
            if field.name in known:
                raise TypeError(f"the format uses the name {field.name} twice")
            token = field.item if isinstance(field, Row | Grid) else field
            used = names_in(*field.lengths) if isinstance(field, Container) else set()
            used |= token.uses() if isinstance(token, Token) else set()
            if unknown := sorted(used - known):
                raise TypeError(f"{field.name} depends on {unknown[0]}, which is not read earlier")
            if isinstance(field, Repeated):
                for block in field.blocks:
                    block.check_names(known)
            elif isinstance(field, Token):
                known |= {field.name}


def _field_names(into: type) -> list[str]:
    if dataclasses.is_dataclass(into):
        return [field.name for field in dataclasses.fields(into)]
    if hasattr(into, "_fields"):
        return list(into._fields)
    raise TypeError(f"into= takes a dataclass or a NamedTuple, not {into}")


class Repeated(Container):
    """A list of records."""

    blocks: Sequence[Block]

    @abstractmethod
    def block_of(self, record: Values) -> Block: ...

    @abstractmethod
    def _read_record(self, reader: Reader, scope: Values) -> Values: ...

    def read(self, reader: Reader, scope: Values, tree: Values) -> None:
        outer = reader.prefix
        tree[self.name] = records = []
        for at in range(evaluate(self.lengths[0], scope)):
            reader.prefix = f"{outer}{self.name}[{at}]."
            records.append(self._read_record(reader, scope))
        reader.prefix = outer

    def write(self, tree: Values) -> Iterator[str]:
        for record in tree[self.name]:
            yield from self.block_of(record).write(record)

    def to_case(self, value: list[Any]) -> list[Any]:
        return [self.block_of(record).to_case(record) for record in value]


class Records(Repeated):
    """`count` repeats of some parts, as a list of `into` (default: of tuples)."""

    def __init__(self, name: str, count: Amount, *parts: Part, into: type | None = None) -> None:
        self.name, self.lengths, self.blocks = name, (count,), [Block(parts, into)]

    @property
    def sized(self) -> bool:
        """Whether each record is a whole case, with lengths of its own."""
        inner = self.blocks[0]
        lengths = names_in(*(length for each in inner.containers for length in each.lengths))
        return any(each.name in lengths for each in inner.fields)

    def block_of(self, record: Values) -> Block:
        return self.blocks[0]

    def _read_record(self, reader: Reader, scope: Values) -> Values:
        return self.blocks[0].read(reader, scope)

    def to_tree(self, value: Any) -> list[Any]:
        return [self.blocks[0].to_tree(record) for record in value]


class Table(Records):
    """`count` lines of the same values, as a list of `into` (default: of tuples)."""

    def __init__(
        self, name: str, count: Amount, *items: Token | Row, into: type | None = None
    ) -> None:
        super().__init__(name, count, Line(*items), into=into)


class Tuples(Records):
    """Inside a `Line`: `count` repeats of the same values, as a list of `into` or of tuples."""

    def __init__(self, name: str, count: Amount, *items: Token, into: type | None = None) -> None:
        self._line = Line(*items)
        super().__init__(name, count, self._line, into=into)

    def _read_record(self, reader: Reader, scope: Values) -> Values:
        record: Values = {}
        self._line.take(reader, scope, record)
        return record


class Command:
    """One kind of line in `Commands`: a keyword, then its values, held by `into`.

    If every command names its `function`, the problem has the style ``functions``. One that
    `returns` something prints just one line, and any other prints none. An input has it from
    `least` to `most` times.
    """

    def __init__(
        self,
        keyword: str | int,
        *items: Token | Row,
        into: type,
        function: str = "",
        returns: Returns | None = None,
        least: int = 0,
        most: int | None = None,
    ) -> None:
        self.keyword, self.into = str(keyword), into
        self.function, self.returns, self.least, self.most = function, returns, least, most
        self.line = Line(*items)
        self.block = Block([self.line], into)


class Commands(Repeated):
    """`count` lines that each begin with a keyword, as a list of their kinds' classes."""

    KEYWORD = ""  # no declared value can have this name

    def __init__(self, name: str, count: Amount, *kinds: Command) -> None:
        self.name, self.lengths, self.kinds = name, (count,), kinds
        self.blocks = [kind.block for kind in kinds]
        self._by_keyword = {kind.keyword: kind.block for kind in kinds}
        self._by_class = {kind.into: kind for kind in kinds}
        self._keyword = Choice("keyword", list(self._by_keyword))
        if not len(kinds) == len(self._by_keyword) == len(self._by_class):
            raise TypeError(f"each command of {name} needs a keyword and a class of its own")

    def block_of(self, record: Values) -> Block:
        return self._by_keyword[record[self.KEYWORD]]

    def read(self, reader: Reader, scope: Values, tree: Values) -> None:
        super().read(reader, scope, tree)
        counts = Counter(record[self.KEYWORD] for record in tree[self.name])
        for kind in self.kinds:
            word, found = kind.keyword, counts[kind.keyword]
            require(
                found >= kind.least,
                f"there must be at least {kind.least:,} of command {word}, found {found:,}",
                f"{word} 명령은 {kind.least:,}번 이상 나와야 하는데 {found:,}번입니다",
            )
            require(
                kind.most is None or found <= kind.most,
                f"there may be at most {kind.most or 0:,} of command {word}, found {found:,}",
                f"{word} 명령은 {kind.most or 0:,}번 이하여야 하는데 {found:,}번입니다",
            )

    def _read_record(self, reader: Reader, scope: Values) -> Values:
        keyword = reader.take(self._keyword, scope)
        return {self.KEYWORD: keyword, **self._by_keyword[keyword].read(reader, scope)}

    def write(self, tree: Values) -> Iterator[str]:
        lines = {kind.keyword: kind.line.text for kind in self.kinds}
        for record in tree[self.name]:
            keyword = record[self.KEYWORD]
            yield f"{keyword} {lines[keyword](record)}".rstrip()

    def to_tree(self, value: Any) -> list[Any]:
        records = []
        for command in value:
            kind = self._by_class[type(command)]
            record = kind.block.to_tree(command)
            record[self.KEYWORD] = kind.keyword
            records.append(record)
        return records
