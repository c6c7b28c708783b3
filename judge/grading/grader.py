"""Running a built program on tests, and deciding each verdict."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from judge.building.program import Program
from judge.grading.outputs import as_lines, digest, normalised, readable
from judge.grading.redirects import Redirects, Run
from judge.grading.results import Failure, Result, Verdict
from judge.grading.suite import Test
from judge.kit import Cause, Language, Limits, Mismatch, Symptoms
from judge.sandbox.api import Command, Exceeded, Outcome, Runner
from judge.text import joined, tr, wordings

Check = Callable[[bytes, str, str], Mismatch | None]
"""Takes the input, the expected output and the actual output."""

_LIMIT_VERDICTS = {
    Exceeded.OUTPUT: Verdict.OLE,
    Exceeded.MEMORY: Verdict.MLE,
    Exceeded.CPU: Verdict.TLE,
    Exceeded.WALL: Verdict.TLE,
    Exceeded.PROCESSES: Verdict.RE,
}


@dataclass(frozen=True)
class Allowance:
    """The limits for one language on this machine."""

    seconds: float
    memory_mb: int


def allowance(limits: Limits, language: Language, time_scale: float = 1.0) -> Allowance:
    usual = language.allow_seconds(limits.seconds) if limits.extra_time else limits.seconds
    own, names = limits.language_seconds, (language.id, *language.aliases)
    seconds = next((own[name] for name in names if name in own), usual)
    return Allowance(seconds * time_scale, language.allow_memory_mb(limits.memory_mb))


@dataclass(frozen=True)
class Attempt:
    test: Test
    input: bytes
    outcome: Outcome
    verdict: Verdict | None
    mismatch: Mismatch | None = None
    warm: bool = False
    """It ran in a resident, which measures nothing and keeps no stderr."""

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.AC, None)

    @property
    def result(self) -> Result:
        test, outcome = self.test, self.outcome
        return Result(test.name, self.verdict, outcome.cpu_ms, outcome.memory_kb, test.name_ko)


@dataclass(frozen=True)
class Grader:
    built: Program
    runner: Runner
    check: Check
    limits: Allowance
    strict: bool = False
    prove: Callable[[], None] = lambda: None
    """Raises if the toolchain cannot run even a correct program."""
    free_spacing: bool = False
    whole_stderr: bool = False
    redirects: Redirects = field(default_factory=Redirects)
    """Shared with the copies that a search makes under other limits."""

    @property
    def program(self) -> Program:
        """What is run. Its warnings are complete only after the runs."""
        return self.redirects.program or self.built

    def attempt(self, test: Test) -> Attempt:
        data = test.input()
        while True:
            attempt = self.decide(test, data, self._run(self.program, data))
            if not self._serve_redirect(attempt):
                return attempt

    def attempts(
        self, tests: Iterable[Test], *, confirm: bool = True
    ) -> Generator[Attempt, None, None]:
        """Run tests in parallel, giving the attempts in order.

        Runs that share caches or a core slow each other down. So with `confirm`, one that ran out
        of CPU time is repeated alone, until a time-out has been confirmed.
        """
        confirm = confirm and self.runner.jobs > 1
        waiting: Iterator[Test] = iter(tests)
        started: deque[tuple[Test, bytes]] = deque()

        def inputs() -> Iterator[bytes]:
            for test in waiting:
                started.append((test, test.input()))
                yield started[-1][1]

        while True:
            program = self.program
            with closing(self.runner.map(self._command(program), inputs())) as outcomes:
                for outcome in outcomes:
                    test, data = started.popleft()
                    if confirm and outcome.exceeded is Exceeded.CPU:
                        break
                    attempt = self.decide(test, data, outcome)
                    if self.program is not program or self._serve_redirect(attempt):
                        break
                    yield attempt
                else:
                    return
            alone = self.attempt(test)
            confirm = confirm and alone.verdict is not Verdict.TLE
            yield alone
            waiting = chain([test for test, _ in started], waiting)
            started.clear()

    def _run(self, program: Program, data: bytes) -> Outcome:
        return self.runner.run(self._command(program), data)

    def _command(self, program: Program) -> Command:
        command = program.command(self.limits.seconds, self.limits.memory_mb)
        return replace(command, whole_stderr=self.whole_stderr)

    def _passes(self, attempt: Attempt, outcome: Outcome) -> bool:
        return self.decide(attempt.test, attempt.input, outcome).verdict is Verdict.AC

    def _serve_redirect(self, attempt: Attempt) -> bool:
        run = (attempt.input, attempt.outcome, attempt.verdict)
        passes = partial(self._passes, attempt)
        return self.redirects.serve(Run(self.program, *run, self.runner, self._run, passes))

    def decide(self, test: Test, data: bytes, outcome: Outcome) -> Attempt:
        verdict: Verdict | None
        mismatch = None
        if outcome.exceeded:
            verdict = _LIMIT_VERDICTS[outcome.exceeded]
        elif outcome.exit_code:
            verdict = Verdict.MLE if self.program.ran_out_of_memory(outcome) else Verdict.RE
        elif test.answer is None:
            verdict = None
        else:
            actual = readable(outcome.stdout)
            if not test.answer_hash or test.answer_hash != digest(as_lines(normalised(actual))):
                mismatch = self.check(data, test.answer(), actual)
            if mismatch and not mismatch.layout_only:
                verdict = Verdict.WA
            else:
                verdict = Verdict.PE if mismatch and self.strict else Verdict.AC
        return Attempt(test, data, outcome, verdict, mismatch)

    def confirm(self, failed: Attempt, *, passed_any: bool) -> None:
        """Raise if the failure is the toolchain's or the problem's rather than the solution's."""
        wrong = failed.verdict is Verdict.WA
        if not passed_any and not (wrong and failed.outcome.stdout):
            self.prove()
        if wrong:
            failed.test.confirm()

    def failure(self, attempt: Attempt, *, hints: bool = True) -> Failure:
        """Only `hints` can cost builds and runs."""
        message, line = self._reason(attempt)
        if hint := self.redirects.refusal or (hints and self._hint(attempt)):
            message, line = joined("\n", [message, hint.message]), hint.line or line
        return Failure(
            message,
            test=attempt.test.name,
            test_ko=attempt.test.name_ko,
            input=readable(attempt.input),
            expected=attempt.test.answer() if attempt.test.answer else None,
            actual=readable(attempt.outcome.stdout),
            stderr=self.program.own_names(readable(attempt.outcome.stderr)),
            line=line,
            output_line=attempt.mismatch.line if attempt.mismatch else None,
            free_spacing=self.free_spacing,
        )

    def _hint(self, attempt: Attempt) -> Cause | None:
        from judge.diagnosis.hints import find_hint

        outcome, answer, wrong = attempt.outcome, attempt.test.answer, attempt.verdict is Verdict.WA
        printed = "".join(readable(outcome.stdout).split()) if wrong else ""
        symptoms = Symptoms(
            stderr=readable(outcome.stderr),
            input_read=outcome.input_read,
            cut_short=bool(wrong and answer and "".join(answer().split()).startswith(printed)),
            silent=wrong and not outcome.stdout and not outcome.stderr,
        )
        repeat, passes = partial(self._run, data=attempt.input), partial(self._passes, attempt)
        return find_hint(self.program, outcome, symptoms, self.runner, repeat, passes)

    def _reason(self, attempt: Attempt) -> tuple[str, int | None]:
        if attempt.mismatch:
            from judge.diagnosis.crashes import explain_survived

            if cause := explain_survived(self.program, attempt.outcome):
                return joined("\n", [attempt.mismatch.message, cause.message]), cause.line
            return tr(*wordings(attempt.mismatch.message)), None
        if attempt.verdict is Verdict.RE and not attempt.outcome.exceeded:
            from judge.diagnosis.crashes import explain_crash

            cause = explain_crash(self.program, attempt.outcome)
            return cause.message, cause.line
        return self._limit_message(attempt.outcome.exceeded), None

    def _limit_message(self, exceeded: Exceeded | None) -> str:
        seconds, memory = self.limits.seconds, self.limits.memory_mb
        budget = self.program.command(seconds, memory).budget
        match exceeded:
            case Exceeded.CPU:
                return tr(
                    f"Used more than {seconds:g} s of CPU time.",
                    f"CPU 시간 제한 {seconds:g}초를 넘겼습니다.",
                )
            case Exceeded.WALL:
                return tr(
                    f"Still not finished after {budget.wall_seconds:g} s, with little CPU used: "
                    "it is sleeping or waiting for something.",
                    f"CPU를 거의 쓰지 않은 채 {budget.wall_seconds:g}초가 지났습니다. "
                    "잠들어 있거나 무언가를 기다리고 있습니다.",
                )
            case Exceeded.OUTPUT:
                return tr(
                    f"Printed more than {budget.output_bytes >> 20} MB. "
                    "Look for printing in a loop that never ends.",
                    f"출력이 {budget.output_bytes >> 20} MB를 넘었습니다. "
                    "끝나지 않는 반복문 안에서 출력하고 있지 않은지 확인하세요.",
                )
            case Exceeded.PROCESSES:
                return tr(
                    f"Started more than {budget.processes} processes.",
                    f"프로세스를 {budget.processes}개 넘게 만들었습니다.",
                )
        return tr(
            f"Needed more than {memory} MB of memory.", f"메모리 제한 {memory} MB를 넘겼습니다."
        )
