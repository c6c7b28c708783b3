"""A problem of commands as functions that a fixed main program calls."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from judge.kit.formats.expressions import Values, names_in
from judge.kit.formats.format import Format, InputFormat
from judge.kit.formats.parts import Block, Commands, Records, Returns, Row
from judge.kit.formats.tokens import Int, Keyword, Token, Word

Kind = Literal["int", "long", "string"]

FIXED_MAIN = "The fixed main program. Leave it as it is"
"""Stands in a comment at the top of each main file, which is no solution."""


class Value(NamedTuple):
    name: str
    kind: Kind


class Read(NamedTuple):
    """One value; or several in turn, so many `times`, each of which makes an array."""

    values: tuple[Value, ...]
    times: str = ""
    """Arithmetic over earlier values that reads the same in C++, Java and Python."""
    passed: bool = True


@dataclass(frozen=True)
class Function:
    name: str
    keyword: str
    reads: tuple[Read, ...]
    returns: Returns | None = None

    @property
    def parameters(self) -> list[tuple[Value, bool]]:
        """Each with whether it is an array."""
        return [(v, bool(read.times)) for read in self.reads if read.passed for v in read.values]


@dataclass(frozen=True)
class Interface:
    init: Function
    """Called at the start of each case, with all that stands before the commands."""
    count: str
    """How many commands follow."""
    commands: tuple[Function, ...]

    @property
    def functions(self) -> tuple[Function, ...]:
        return self.init, *self.commands


@dataclass(frozen=True, kw_only=True)
class Harness:
    """How a language offers the style ``functions``."""

    user_file: str
    main_file: str
    stubs: Callable[[Interface], str]
    main: Callable[[Interface], str]
    """The text of `main_file`, which runs beside the user's file in an IDE."""
    appended: Callable[[Interface], str]
    """The same program, to follow the user's text in one file."""
    whole_program: str
    """A regular expression for a source that has a main program of its own."""


def interface_of(format: InputFormat[Any]) -> Interface | None:
    """None unless the format ends in `Commands` that all name their functions."""
    if not isinstance(format, Format) or not format.block.fields:
        return None
    last = format.block.fields[-1]
    if not isinstance(last, Commands) or not all(kind.function for kind in last.kinds):
        return None
    init = Function("init", "", tuple(_reads(format.block, names_in(*last.lengths), last)))
    commands = (
        Function(kind.function, kind.keyword, tuple(_reads(kind.block, set())), kind.returns)
        for kind in last.kinds
    )
    return Interface(init, str(last.lengths[0]), tuple(commands))


def calls_in(format: Format[Any], text: str) -> Iterator[tuple[Function, str]]:
    """Each call that one case makes, as it would be written."""
    interface, tree = interface_of(format), format.read_tree(text)
    assert interface
    by_keyword = {each.keyword: each for each in interface.commands}
    yield interface.init, _call(interface.init, format.block, tree)
    commands = format.block.containers[-1]
    assert isinstance(commands, Commands)
    for record in tree[commands.name]:
        function = by_keyword[record[Commands.KEYWORD]]
        yield function, _call(function, commands.block_of(record), record)


def _call(function: Function, block: Block, tree: Values) -> str:
    values = dict(tree)
    for field in block.containers:
        if isinstance(field, Records):
            names = (each.name for each in field.blocks[0].fields)
            values |= {name: [record[name] for record in tree[field.name]] for name in names}
    arguments = ", ".join(repr(values[value.name]) for value, _ in function.parameters)
    return f"{function.name}({arguments})".replace("'", '"')


def _reads(block: Block, counters: set[str], but: Commands | None = None) -> Iterator[Read]:
    for field in block.fields:
        if isinstance(field, Token):
            unseen = isinstance(field, Keyword) or field.name in counters
            yield Read((_value(field),), passed=not unseen)
        elif isinstance(field, Row):
            yield Read((_value(field.item),), str(field.lengths[0]))
        elif isinstance(field, Records):
            yield Read(tuple(map(_value, field.blocks[0].fields)), str(field.lengths[0]))
        elif field is not but:
            raise TypeError(f"{field.name} cannot be passed to a function")


def _value(token: Any) -> Value:
    if isinstance(token, Int):
        wide = any(isinstance(end, int) and abs(end) >= 1 << 31 for end in (token.low, token.high))
        return Value(token.name, "long" if wide else "int")
    if isinstance(token, Word | Keyword):
        return Value(token.name, "string")
    raise TypeError(f"{token.name} cannot be passed to a function: only an Int or a Word can")
