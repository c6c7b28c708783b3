"""Everything that the author of a problem or a language imports.

The names exported here, in `judge.kit.grid` and in `judge.kit.rules` are the author API, which
later releases keep.
"""

from typing import TYPE_CHECKING

from judge.kit.boards import Board, Legend, Look, Tone
from judge.kit.calls import Harness, Interface
from judge.kit.cases import InCases
from judge.kit.checkers import Checker, ExactLines, Floats, Mismatch, Tokens
from judge.kit.cutoff import Cutoff
from judge.kit.debugger import Debugger, DebugTarget
from judge.kit.formats.format import Format, InputFormat, PlainText
from judge.kit.formats.invalid import InvalidInput, require
from judge.kit.formats.parts import (
    CharGrid,
    Command,
    Commands,
    Grid,
    Line,
    Records,
    Row,
    Table,
    Tuples,
)
from judge.kit.formats.sizes import SizeBounds, Sizes
from judge.kit.formats.tokens import Choice, Index, Int, Keyword, Real, Word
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
    Resident,
    Speedup,
    Suspect,
    Symptoms,
    Tool,
)
from judge.kit.problem import Ability, Answer, Limits, Problem, StoredTest
from judge.kit.rng import Rng
from judge.kit.steps import Rule, Scene, State, Step
from judge.kit.trace import Trace
from judge.text import Text

if TYPE_CHECKING:
    from judge.kit.interchange import (
        Exporter,
        ExportJob,
        ExportResult,
        Importer,
        ImportJob,
        ImportResult,
    )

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
    "Cutoff",
    "DebugTarget",
    "Debugger",
    "ExactLines",
    "ExportJob",
    "ExportResult",
    "Exporter",
    "Floats",
    "Format",
    "Grid",
    "Harness",
    "ImportJob",
    "ImportResult",
    "Importer",
    "InCases",
    "Index",
    "InputFormat",
    "Int",
    "Interface",
    "InvalidInput",
    "Keyword",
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
    "Resident",
    "Rng",
    "Row",
    "Rule",
    "Scene",
    "SizeBounds",
    "Sizes",
    "Speedup",
    "State",
    "Step",
    "StoredTest",
    "Suspect",
    "Symptoms",
    "Table",
    "Text",
    "Tokens",
    "Tone",
    "Tool",
    "Trace",
    "Tuples",
    "Word",
    "hookimpl",
    "require",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Only two commands import or export, so the others do not wait for those classes."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from judge.kit import interchange

        return getattr(interchange, name)
