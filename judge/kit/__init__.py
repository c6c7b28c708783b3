"""Everything that the author of a problem or a language imports.

The names exported here and those in `judge.kit.grid` are the author API, which later releases keep.
"""

from judge.kit.checkers import Checker, ExactLines, Floats, Mismatch, Tokens
from judge.kit.formats.format import Format, InputFormat, PlainText
from judge.kit.formats.invalid import InvalidInput, require
from judge.kit.formats.parts import CharGrid, Command, Commands, Grid, Line, Records, Row, Table
from judge.kit.formats.tokens import Choice, Index, Int, Real, Word
from judge.kit.hooks import hookimpl
from judge.kit.language import Language
from judge.kit.problem import Ability, Answer, Limits, Problem, StoredTest
from judge.kit.rng import Rng
from judge.kit.trace import Board, Legend, Look, Tone, Trace
from judge.text import Text

__all__ = [
    "Ability",
    "Answer",
    "Board",
    "CharGrid",
    "Checker",
    "Choice",
    "Command",
    "Commands",
    "ExactLines",
    "Floats",
    "Format",
    "Grid",
    "Index",
    "InputFormat",
    "Int",
    "InvalidInput",
    "Language",
    "Legend",
    "Limits",
    "Line",
    "Look",
    "Mismatch",
    "PlainText",
    "Problem",
    "Real",
    "Records",
    "Rng",
    "Row",
    "StoredTest",
    "Table",
    "Text",
    "Tokens",
    "Tone",
    "Trace",
    "Word",
    "hookimpl",
    "require",
]
