"""Everything that the author of a problem or a language imports.

The names exported here, in `judge.kit.grid` and in `judge.kit.rules` are the author API, which
later releases keep.
"""

from judge.kit.checkers import Checker, ExactLines, Floats, Mismatch, Tokens
from judge.kit.formats.format import Format, InputFormat, PlainText
from judge.kit.formats.invalid import InvalidInput, require
from judge.kit.formats.parts import CharGrid, Command, Commands, Grid, Line, Records, Row, Table
from judge.kit.formats.tokens import Choice, Index, Int, Real, Word
from judge.kit.hooks import hookimpl
from judge.kit.language import (
    Allowance,
    Cause,
    Context,
    Language,
    Platform,
    Probe,
    Recipe,
    Rejected,
    Speedup,
    Tool,
)
from judge.kit.problem import Ability, Answer, Limits, Problem, StoredTest
from judge.kit.rng import Rng
from judge.kit.trace import Board, Legend, Look, Tone, Trace
from judge.text import Text

__all__ = [
    "Ability",
    "Allowance",
    "Answer",
    "Board",
    "Cause",
    "CharGrid",
    "Checker",
    "Choice",
    "Command",
    "Commands",
    "Context",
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
    "Platform",
    "Probe",
    "Problem",
    "Real",
    "Recipe",
    "Records",
    "Rejected",
    "Rng",
    "Row",
    "Speedup",
    "StoredTest",
    "Table",
    "Text",
    "Tokens",
    "Tone",
    "Tool",
    "Trace",
    "Word",
    "hookimpl",
    "require",
]
