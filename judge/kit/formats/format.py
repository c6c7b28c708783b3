"""Whole formats: declared from parts, written by hand, or plain text."""

from collections.abc import Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from judge.kit.formats.expressions import Values
from judge.kit.formats.invalid import InvalidInput
from judge.kit.formats.parts import Block, Commands, Grid, Part, Repeated, Row
from judge.kit.formats.reader import Reader
from judge.kit.formats.tokens import Token

CaseT = TypeVar("CaseT")


class InputFormat(Protocol[CaseT]):
    """What the judge needs of a format. Write your own for an input that `Format` cannot state."""

    def parse(self, text: str) -> CaseT:
        """The case that `text` spells; raises `InvalidInput`."""

    def write(self, case: CaseT) -> str:
        """The clean text of a case, which is what a solution receives."""

    def bounds(self) -> Sequence[str]:
        """The lines to show under the statement, such as ``1 ≤ n ≤ 8``."""


class Format(Generic[CaseT]):
    """An input declared part by part, and read into the dataclass or NamedTuple `into`."""

    def __init__(self, *parts: Part, into: type[CaseT]) -> None:
        self.block = Block(parts, into)
        self.block.check_names(frozenset())

    def parse(self, text: str) -> CaseT:
        case: CaseT = self.block.to_case(self.read_tree(text))
        return case

    def write(self, case: CaseT) -> str:
        return self.write_tree(self.block.to_tree(case))

    def bounds(self) -> Sequence[str]:
        return list(dict.fromkeys(filter(None, _bounds(self.block))))

    def read_tree(self, text: str) -> Values:
        reader = Reader(text)
        tree = self.block.read(reader, {})
        reader.end_input()
        return tree

    def write_tree(self, tree: Values) -> str:
        return "\n".join(self.block.write(tree)) + "\n"

    def locate(self, text: str, label: str) -> tuple[int | None, int | None]:
        """The line and column of the value named `label` in a text that parses."""
        try:
            self.block.read(Reader(text, seeking=label), {})
        except InvalidInput as found:
            return found.line, found.column
        return None, None


def _bounds(block: Block) -> Iterator[str]:
    for field in block.fields:
        if isinstance(field, Token):
            yield field.bound(field.name)
        elif isinstance(field, Row | Grid):
            indexed = field.name + "[i][j]"[: 3 * len(field.lengths)]
            yield field.item.bound(indexed)
        elif isinstance(field, Commands):
            for kind in field.kinds:
                if bounds := ", ".join(_bounds(kind.block)):
                    yield f"{kind.keyword}: {bounds}"
        elif isinstance(field, Repeated):
            yield from _bounds(field.blocks[0])


class PlainText:
    """No declared structure: the case is the input's text, less trailing spaces and blank lines."""

    def parse(self, text: str) -> str:
        body = "\n".join(line.rstrip() for line in text.split("\n")).rstrip("\n")
        return body + "\n" if body else ""

    def write(self, case: str) -> str:
        return self.parse(case)

    def bounds(self) -> Sequence[str]:
        return ()
