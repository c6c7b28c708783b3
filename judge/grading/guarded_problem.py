"""A problem as the judge uses it: texts in, texts out, and every fault blamed on the plugin."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from itertools import count
from typing import Any, get_args

from judge.decoding import plain_spaces
from judge.errors import RequestError
from judge.grading.korean_names import NAMES_FILE, KoreanNames, read_names
from judge.grading.outputs import answer_text, normalised
from judge.guard import PluginError, plugin_call
from judge.kit import (
    Ability,
    Format,
    InvalidInput,
    Mismatch,
    PlainText,
    Rng,
    StoredTest,
    Trace,
)
from judge.kit.formats.sizes import SizeRanges
from judge.kit.problem import makes_extremes
from judge.plugins.registry import Found
from judge.programs.traits import BuiltOnUse, ExactText
from judge.settings import Settings
from judge.text import Text, tr

_ABILITIES = {
    "generate": Text("generator", "생성기"),
    "solve": Text("reference solution", "모범 풀이"),
    "validate": Text("validator", "검증기"),
    "check": Text("checker", "체커"),
}


class GuardedProblem:
    plain: "GuardedProblem | None" = None
    """The problem as it is written, if this is another style of it."""

    def __init__(self, found: Found, settings: Settings) -> None:
        self.problem, self.plugin = found.problem, found.plugin
        self.id = self.problem.id
        self._seconds = settings.plugin_seconds * max(1.0, settings.time_scale)

    @property
    def validates(self) -> bool:
        """Whether there is anything to tell a valid input from an invalid one."""
        if not self.problem.can("validate"):
            return not isinstance(self.problem.format, PlainText)
        try:
            self._build("validate", "solve")
        except RequestError:
            return False  # Its programs are in a language that this machine does not have.
        return True

    @property
    def exact(self) -> bool:
        """Whether an input reaches a solution as it is written, with no clean form to put it in."""
        return isinstance(self.problem.format, ExactText)

    @property
    def loose(self) -> bool:
        """Whether it is only an imported folder of tests, with nothing to vouch for their form."""
        tags = self.problem.tags
        programs = any(map(self.problem.can, get_args(Ability)))
        return self.exact and not programs and "imported" in tags and "kattis" not in tags

    @property
    def makes_extremes(self) -> bool:
        """Whether the problem asks for tiny and extreme tests. Otherwise its lock has none."""
        return makes_extremes(self.problem)

    @cached_property
    def names(self) -> KoreanNames:
        with self._guard(NAMES_FILE):
            return read_names(self.problem.folder)

    def bounds(self, locale: str) -> list[str]:
        with self._guard("format.bounds"):
            lines = list(self.problem.format.bounds())
        return list(map(self.names.bound, lines)) if locale == "ko" else lines

    def require(self, *abilities: Ability) -> None:
        for ability in abilities:
            if not self.problem.can(ability):
                name = _ABILITIES[ability]
                raise RequestError(
                    tr(
                        f"{self.id} has no {name}, which this command needs.",
                        f"{self.id} 문제에는 이 명령에 필요한 {name}가 없습니다.",
                    ),
                    "unsupported",
                )
        self._build(*abilities, "validate")

    def prepare(self) -> None:
        """Build ahead what shrinking needs. A fault is reported when the program is really used."""
        with suppress(PluginError, RequestError):
            if self.problem.can("solve"):
                self._build("solve", "validate")

    def clean(self, text: str) -> str:
        """An input as a solution receives it; raises `InvalidInput`."""
        if isinstance(self.problem.format, ExactText):
            return self.problem.format.first_valid(text, self._valid_case)
        try:
            case = self._valid_case(plain_spaces(text))
        except InvalidInput as error:
            if isinstance(error.reason, Text):
                error.reason = error.reason._replace(ko=self.names.reason(error.reason.ko))
            raise
        with self._guard("format.write"):
            return self.problem.format.write(case)

    def answer(self, text: str, trace: Trace | None = None) -> str:
        """The reference's answer to a clean input; raises `InvalidInput`."""
        case = self._valid_case(text)
        with self._guard("solve"):
            return answer_text(self.problem.solve(case, Trace() if trace is None else trace))

    def generate(self, size: float, *seed: int | str, checked: bool = True) -> str:
        """A random input. It is validated unless the caller is about to compare it with a lock."""
        with self._guard("generate"):
            text = self.problem.format.write(self.problem.generate(Rng(self.id, *seed), size))
        if checked:
            self.own_input(text, f"generate(size={size:g})")
        return text

    def example(self, size: float, *seed: int | str) -> tuple[str, str]:
        """A random input and its answer."""
        text = self.generate(size, *seed, checked=False)
        return text, self.own_answer(text, f"generate(size={size:g})")

    def own_answer(self, text: str, name: str) -> str:
        """`answer`, for an input that the problem made itself and so must answer for."""
        try:
            return self.answer(text)
        except InvalidInput as error:
            raise self._own_fault(name, error) from None

    def edge_cases(self) -> Iterator[tuple[str, str]]:
        with self._guard("edge_cases"):
            cases = iter(self.problem.edge_cases(Rng(self.id, "edge")))
        while True:
            with self._guard("edge_cases"):
                if (named := next(cases, None)) is None:
                    return
                name, text = str(named[0]), self.problem.format.write(named[1])
            yield name, text

    def tiny_cases(self, *seed: int | str) -> Iterator[tuple[str, str]]:
        """Round after round of the problem's tiny cases, with no end unless there are none."""
        for number in count(1):
            with self._guard("tiny_cases"):
                cases = self.problem.tiny_cases(Rng(self.id, "tiny", *seed, number))
                named = [(f"tiny-{n}-{number}", self.problem.format.write(c)) for n, c in cases]
            if not named:
                return
            yield from named

    def extreme_cases(self, *seed: int | str) -> Iterator[tuple[str, str]]:
        """An input for each corner of the format's sizes."""
        with self._guard("size_bounds"):
            corners = list(self.size_ranges().corners()) if self.makes_extremes else []
        for name, sizes in corners:
            with self._guard("extreme_case"):
                case = self.problem.extreme_case(Rng(self.id, "extreme", *seed, name), sizes)
                text = self.problem.format.write(case)
            yield f"extreme-{name}", text

    def size_ranges(self) -> SizeRanges:
        with self._guard("size_bounds"):
            return SizeRanges(self.problem.format, self.problem.size_bounds)

    def stored_tests(self) -> list[StoredTest]:
        with self._guard("stored_tests"):
            return list(self.problem.stored_tests())

    def statement(self, locale: str) -> str:
        with self._guard("statement"):
            return self.problem.statement(locale)

    def own_input(self, text: str, name: str) -> str:
        """`clean`, for an input that the problem made itself and so must answer for."""
        try:
            return self.clean(text)
        except InvalidInput as error:
            raise self._own_fault(name, error) from None

    def check(self, text: bytes, expected: str, actual: str) -> Mismatch | None:
        expected, actual = normalised(expected), normalised(actual)
        with self._guard("check"):
            if self.problem.can("check"):
                case = self.problem.format.parse(text.decode())
                mismatch = self.problem.check(case, expected, actual)
            else:
                mismatch = self.problem.checker(expected, actual)
            if not (mismatch is None or isinstance(mismatch, Mismatch)):
                raise TypeError(f"it must return a Mismatch or None, not {mismatch!r}")
            return mismatch

    def decide(self, text: bytes, expected: str, actual: str) -> Mismatch | None:
        """`check`, but a checker that refuses even the right answer is the one at fault."""
        mismatch = self.check(text, expected, actual)
        # A problem made of programs sees to this itself, as its answer file may be no output.
        if mismatch and not self.exact and self.check(text, expected, expected):
            right = self.answer(text.decode()) if self.problem.can("solve") else expected
            if own := self.check(text, right, right):
                reason = tr(
                    f"the checker rejects the problem's own answer. {own.message}",
                    f"체커가 문제의 정답까지 오답으로 판정합니다. {own.message}",
                )
                raise PluginError(self.plugin, reason)
        return mismatch

    def _build(self, *abilities: Ability) -> None:
        if self.exact and isinstance(self.problem, BuiltOnUse):
            for ability in abilities:
                with self._guard(ability):
                    self.problem.build(ability)

    def _own_fault(self, name: str, error: InvalidInput) -> PluginError:
        reason = tr(f"{name} is an invalid input: {error}", f"{name}: 잘못된 입력: {error}")
        return PluginError(self.plugin, reason)

    def _valid_case(self, text: str) -> Any:
        format = self.problem.format
        with self._guard("validate", may_refuse=True):
            case = format.parse(text)
            try:
                if (result := self.problem.validate(case)) is not None:  # type: ignore[func-returns-value]
                    raise TypeError(f"it must refuse with require(), not return {result!r}")
            except InvalidInput as error:
                if error.at and error.line is None and isinstance(format, Format):
                    error.line, error.column = format.locate(text, error.at)
                raise
            return case

    def _guard(self, call: str, *, may_refuse: bool = False) -> AbstractContextManager[None]:
        return plugin_call(self.plugin, call, self._seconds, may_refuse=may_refuse)
