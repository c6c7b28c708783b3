"""Noticing, from its runs, that a solution still uses the files it was tested with at home.

The source runs untouched. A run that never reads its input, prints nothing or dies for want of a
file is repeated with the language's hook watching. Only if it then opens a file in the place of a
standard stream is it served.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from judge.building.build import rebuild
from judge.building.plugged import ask
from judge.building.program import Program
from judge.grading.results import Verdict
from judge.kit.language import Cause, Recipe
from judge.languages.scanning.code import Code
from judge.sandbox.api import Outcome, Runner
from judge.text import Text, tr

_REPORT = rb"\r?\njudge-opens ([rw]) (\d+) (.*?)\r?\n"
_STANDARD_STREAM = r"dev/(?:std(?:in|out)|fd/[01])"
_MISSED_A_FILE = rb"NotFound|NoSuchFile|ENOENT"
_READS_UNSEEN = r"/dev/(?:stdin|fd/0)|\bmmap\b"
_ASKS_THE_PLATFORM = (
    r"\b(?:sys|process|os)\.platform|\bplatform\.\w+\(|\bplatform import|import platform"
    r"|\bos\.(?:name|type)|\bcfg!?\((?!feature)"
)
_UNDER_A_PLATFORM_MACRO = r"(?s)(?:WIN\d\d|__APPLE__|__linux)(?:.*#\s*(?:if|el))?(?!.*#\s*endif)"
_PRINTS = (
    r"\b(?:printf|puts|cout|System\.out|console\.log|stdout|print(?:ln)?!)|\bprint\((?!.*file)"
)
_REPLACES_STDOUT = (
    r"freopen.*stdout|stdout\s*=|setOut|cout\.rdbuf|(?:stream|define)\s+cout|redirect_"
)
_MOST_OUTPUTS = 3


class Opening(NamedTuple):
    writes: bool
    line: int
    path: str

    @property
    def standard(self) -> bool:
        return re.search(_STANDARD_STREAM, self.path) is not None

    @property
    def named_as_output(self) -> bool:
        return re.search(r"(?i)(?:out|ans|result|출력)[^/\\]*\Z", self.path) is not None


@dataclass(frozen=True)
class Run:
    """One run of a program, and the means to try another program on the same test."""

    program: Program
    input: bytes
    outcome: Outcome
    verdict: Verdict | None
    runner: Runner
    repeat: Callable[[Program, bytes], Outcome]
    passes: Callable[[Outcome], bool]


class Redirects:
    """What is known of one solution. Each doubt is looked into once, so a search pays for none."""

    def __init__(self) -> None:
        self.program: Program | None = None
        """What runs in the place of the untouched program."""
        self.refusal: Cause | None = None
        """The redirect that strict rules left unserved."""
        self.doubts: set[Literal["input", "silence", "crash"]] = {"input", "silence", "crash"}

    def serve(self, run: Run) -> bool:
        """Whether the run proved a redirect, and has to be repeated with the new `program`."""
        before = self.program
        self._look_at_input(run)
        if self.program is before:
            self._look_at_output(run)
        return self.program is not before

    def _look_at_input(self, run: Run) -> None:
        missed = run.outcome.exit_code and re.search(_MISSED_A_FILE, run.outcome.stderr)
        if run.outcome.input_read and not missed:
            self.doubts.discard("input")
        if "input" not in self.doubts:
            return
        # A pass without reading is luck, and must not count for a program that is then served.
        if run.verdict is Verdict.AC and re.search(_READS_UNSEEN, run.program.source.text):
            return
        run = replace(run, input=run.input or b"\n")
        if not (seen := self._watch(run)):
            return
        self.doubts.discard("input")
        hooked, watched, openings = seen
        reads = [each for each in openings if not each.writes]
        had_input = watched.input_read or any(each.standard for each in reads)
        died_there = missed and reads[-1:] == openings[-1:]
        if not reads or reads[-1].standard or (had_input and not died_there):
            return
        served = _told(hooked, JUDGE_INPUT="1")
        fed = run.repeat(served, run.input)
        fails_anyway = not (fed.input_read or run.passes(fed)) and _same(fed, watched)
        self._forgive(run, served, reads[-1], proven=not fails_anyway)

    def _look_at_output(self, run: Run) -> None:
        if run.outcome.stdout:
            self.doubts -= {"silence", "crash"}
        doubt: Literal["silence", "crash"] = "crash" if run.outcome.exit_code else "silence"
        if doubt not in self.doubts or run.verdict is Verdict.AC or run.outcome.exceeded:
            return
        if not (seen := self._watch(run)):
            return
        self.doubts.discard(doubt)
        hooked, watched, openings = seen
        writes = {each.line: each for each in openings if each.writes and not each.standard}
        likeliest = sorted(writes.values(), key=lambda each: not each.named_as_output)
        code = _code(run.program)
        prints_too = re.search(_PRINTS, code) and not re.search(_REPLACES_STDOUT, code)
        trials = []
        for opening in likeliest[:_MOST_OUTPUTS]:
            served = _told(hooked, JUDGE_OUTPUT=str(opening.line))
            outcome = run.repeat(served, run.input)
            passes = run.passes(outcome)
            # A file that holds no right answer may be just a log, kept beside the real output.
            is_log = prints_too and not opening.named_as_output
            finished = outcome.stdout and not outcome.exit_code
            had_no_folder = "/" in opening.path and not _same(outcome, watched)
            if passes or (not is_log and (finished or had_no_folder)):
                trials.append((served, opening, passes))
        if trials:
            self._forgive(run, *max(trials, key=lambda trial: trial[2])[:2])

    def _watch(self, run: Run) -> tuple[Program, Outcome, list[Opening]] | None:
        """The hooked program, and what it opens. None if that needs no further look."""
        hooked = self.program or _hooked(run.program, run.runner)
        if hooked is None:
            self.doubts.clear()
            return None
        outcome = run.repeat(_told(hooked, JUDGE_REPORT="1"), run.input)
        openings = [
            Opening(mode == b"w", int(line), path.decode(errors="replace"))
            for mode, line, path in re.findall(_REPORT, outcome.stderr)
        ]
        has_devices = hooked.recipe.context.platform == "linux"
        spellings = [each.path for each in openings if each.standard]
        if not self.program and any(not (has_devices and s.startswith("/dev/")) for s in spellings):
            self.program = hooked  # An online judge has that name for the stream, so this is fair.
            return None
        return hooked, outcome, openings

    def _forgive(self, run: Run, served: Program, opening: Opening, proven: bool = True) -> None:
        context = served.recipe.context
        if context.platform != "linux" and _asks_the_platform(_code(served), opening.line):
            self.program = served  # An online judge would take the other branch.
        elif not context.strict:
            self.program = _warned(served, _warning(opening)) if proven else served
        else:
            self.doubts.clear()
            if proven:  # The advice is a warning, as that shows where a failure is hidden.
                fault, advice = _refusal(opening)
                self.refusal = Cause(fault, opening.line)
                self.program = _warned(run.program, advice)


def _hooked(program: Program, runner: Runner) -> Program | None:
    hook = program.language.hook_files
    recipe = hook and ask(program.language, Recipe | None, hook, program.recipe)
    return rebuild(program, recipe, runner) if recipe else None


def _code(program: Program) -> str:
    return Code(program.source.text, program.language.literals).plain


def _asks_the_platform(code: str, line: int) -> bool:
    above = "\n".join(code.split("\n")[:line])
    return bool(re.search(_ASKS_THE_PLATFORM, code) or re.search(_UNDER_A_PLATFORM_MACRO, above))


def _told(program: Program, **variables: str) -> Program:
    recipe = replace(program.recipe, run_env={**program.recipe.run_env, **variables})
    return replace(program, recipe=recipe)


def _warned(program: Program, warning: Text) -> Program:
    recipe = replace(program.recipe, warnings=(*program.recipe.warnings, warning))
    return replace(program, recipe=recipe)


def _same(one: Outcome, watched: Outcome) -> bool:
    ending = (watched.exit_code, watched.stdout, re.sub(_REPORT, b"", watched.stderr))
    return (one.exit_code, one.stdout, one.stderr) == ending


def _warning(opening: Opening) -> Text:
    line = opening.line
    if opening.writes:
        return Text(
            f"Line {line} sends the output to a file. It was read as standard output here; "
            "remove the redirect before an exam.",
            f"{line}번째 줄에서 출력을 파일로 보냅니다. 여기서는 표준 출력으로 채점했지만, "
            "시험에서는 제출하기 전에 지워야 합니다.",
        )
    return Text(
        f"Line {line} reads the input from a file. It was given the test's input here; "
        "remove the redirect before an exam.",
        f"{line}번째 줄에서 입력을 파일에서 읽습니다. 여기서는 테스트 입력을 대신 넣었지만, "
        "시험에서는 제출하기 전에 지워야 합니다.",
    )


def _refusal(opening: Opening) -> tuple[str, Text]:
    line = opening.line
    if opening.writes:
        return tr(
            f"Line {line} redirects the output to a file, where an exam's judge does not look.",
            f"{line}번째 줄에서 출력을 파일로 보내지만, 시험 채점기는 파일을 보지 않습니다.",
        ), Text(
            f"Remove the redirect on line {line}, and print to standard output.",
            f"{line}번째 줄의 파일 출력을 지우고 표준 출력으로 출력하세요.",
        )
    return tr(
        f"Line {line} redirects the input from a file, which an exam's judge does not have.",
        f"{line}번째 줄에서 입력을 파일에서 읽지만, 시험 채점기에는 그 파일이 없습니다.",
    ), Text(
        f"Remove the redirect on line {line}, and read standard input.",
        f"{line}번째 줄의 파일 입력을 지우고 표준 입력으로 읽으세요.",
    )
