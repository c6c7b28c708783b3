"""The class that a problem's author fills in."""

import inspect
import math
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Generic, Literal

from judge.kit.checkers import Checker, Mismatch, Tokens
from judge.kit.formats.drawing import Options, draw_tree
from judge.kit.formats.format import CaseT, Format, InputFormat
from judge.kit.formats.invalid import InvalidInput
from judge.kit.formats.sizes import SizeBounds, Sizes
from judge.kit.rng import Rng
from judge.kit.trace import Trace
from judge.text import Text

Answer = int | float | str | Iterable[int | float | str | Iterable[int | float | str]]
"""One value; or lines, each a value or several values that are joined by spaces."""

Ability = Literal["validate", "generate", "solve", "check"]

_DRAWS = 2000


def answer_lines(answer: Answer) -> Iterable[str]:
    scalar = (int, float, str)
    if answer is None:
        raise TypeError("it returned None")
    lines = [answer] if isinstance(answer, scalar) else answer
    return (str(line) if isinstance(line, scalar) else " ".join(map(str, line)) for line in lines)


def makes_extremes(problem: "Problem[CaseT]") -> bool:
    own = type(problem)
    return (own.tiny_cases, own.extreme_case) != (Problem.tiny_cases, Problem.extreme_case)


@dataclass(frozen=True)
class Limits:
    """The base limits, which C and C++ get. Slower languages get their usual allowance on top."""

    seconds: float
    memory_mb: int
    _: KW_ONLY
    extra_time: bool = True
    """False gives every language the base time."""
    language_seconds: Mapping[str, float] = field(default_factory=dict)
    """Final time limits by a language's id or alias, which go before the two rules above."""

    def __post_init__(self) -> None:
        for seconds in (self.seconds, *self.language_seconds.values()):
            if type(seconds) not in (int, float) or not 0 < seconds < math.inf:
                raise TypeError(f"a time limit must be a number above zero, not {seconds!r}")
        if type(self.memory_mb) is not int or self.memory_mb <= 0:
            raise TypeError(f"memory_mb must be a whole number above zero, not {self.memory_mb!r}")


@dataclass(frozen=True)
class StoredTest:
    """A fixed test that is kept as files."""

    name: str
    input: Path
    answer: Path | None = None
    """None leaves the answer to `Problem.solve`."""
    sample: bool = False
    """Shown with the statement and tried by ``judge run``."""


class Problem(Generic[CaseT]):
    """A problem. Subclass it, and return an instance from the ``judge_problems`` hook."""

    id: str
    """Lower-case letters, digits and hyphens. History is kept under it, so never change it."""
    title: Text | str
    limits: Limits
    format: InputFormat[CaseT]

    aliases: tuple[str, ...] = ()
    """Other names that commands and file paths may use, such as a number or a Korean title."""
    tags: tuple[str, ...] = ()
    techniques: tuple[str, ...] = ()
    """Ids from ``judge lesson``, which place it on the learning path. Others are only listed."""
    level: str = ""
    """From ``"Bronze V"`` through Silver, Gold, Platinum and Diamond to ``"Ruby I"``."""
    exam: str = ""
    """Where it was set, beginning with the year if that is known: ``"2018 H1 AM"``."""
    style: Literal["plain", "cases"] = "plain"
    """``cases`` if an input has T cases, and ``#x`` stands before each answer: see `InCases`."""
    checker: Checker = Tokens()
    random_tests: int = 28
    """How many fixed tests come from `generate`, at sizes that rise to 1."""
    tiny_tests: int = 8
    """How many fixed tests come from `tiny_cases`, which is called until there are enough."""
    sweep_tests: int = 300
    """How many more small inputs an AC must pass. The reference should need a second at most."""
    sweep_size: float = 0.3
    """The greatest `size` that `generate` is given for them."""
    size_bounds: SizeBounds = SizeBounds()
    """A size's range where the rules allow less than the format; None for an `Int` that is none."""

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        # Python would pass a plain function the problem as well as the two outputs.
        checker = vars(cls).get("checker")
        if inspect.isfunction(checker) and "self" not in inspect.signature(checker).parameters:
            cls.checker = staticmethod(checker)

    def validate(self, case: CaseT) -> None:
        """Check the rules that the format cannot state, with `require`."""

    def generate(self, rng: Rng, size: float) -> CaseT:
        """A random valid case: the smallest at `size` 0 and the largest at 1."""
        raise NotImplementedError

    def edge_cases(self, rng: Rng) -> Iterable[tuple[str, CaseT]]:
        """Named extremes, which become fixed tests."""
        return ()

    def tiny_cases(self, rng: Rng) -> Iterable[tuple[str, CaseT]]:
        """One random case of each named kind: long runs on tiny or dwindling states.

        A problem that has them also gets tests that cross its sizes' extremes: see `extreme_case`.
        """
        return ()

    def extreme_case(self, rng: Rng, sizes: Sizes) -> CaseT:
        """A random valid case of just these sizes. Override it if `drawn` seldom finds one."""
        return self.drawn(rng, **sizes)

    def drawn(self, rng: Rng, /, **options: Options) -> CaseT:
        """The format filled with random values, again and again until `validate` accepts them.

        A name that is given takes its values from those, each moved within its bounds:
        ``self.drawn(rng, n=(2, 3), turns=1000, board=(0, 0, 1))``.
        """
        if not isinstance(self.format, Format):
            raise TypeError("drawn needs a Format")
        for _ in range(_DRAWS):
            case: CaseT = self.format.block.to_case(draw_tree(self.format.block, rng, options))
            try:
                self.validate(case)
            except InvalidInput as error:
                refusal = error
            else:
                return case
        raise ValueError(
            f"validate refused {_DRAWS} random cases with {options} ({refusal}). Build the case "
            "yourself, or narrow size_bounds if the rules forbid these sizes"
        )

    def solve(self, case: CaseT, trace: Trace) -> Answer:
        """The right answer. The case is this call's own, and may be changed."""
        raise NotImplementedError

    def check(self, case: CaseT, expected: str, actual: str) -> Mismatch | None:
        """Override this where several answers are right. None accepts the output."""
        return self.checker(expected, actual)

    @property
    def folder(self) -> Path:
        """Where the statements, samples and lock are: by default, beside the class's file."""
        return Path(inspect.getfile(type(self))).parent

    def statement(self, locale: str) -> str:
        """The statement in Markdown, in `locale` if it has been written in that language."""
        from judge.decoding import decode  # Here, since an export carries the kit without it.

        for name in (f"statement.{locale}.md", "statement.en.md", "statement.ko.md"):
            if (path := self.folder / name).is_file():
                return decode(path.read_bytes(), str(path))
        return ""

    def stored_tests(self) -> Iterable[StoredTest]:
        """The ``.in`` files in ``samples/`` and ``cases/``, with any ``.ans`` or ``.out``."""
        for kind in ("sample", "case"):
            for path in sorted((self.folder / f"{kind}s").glob("*.in")):
                answers = map(path.with_suffix, (".ans", ".out"))
                answer = next(filter(Path.is_file, answers), None)
                yield StoredTest(f"{kind}-{path.stem}", path, answer, kind == "sample")

    def can(self, ability: Ability) -> bool:
        """Whether the problem has its own method of that name."""
        return getattr(type(self), ability) is not getattr(Problem, ability)
