"""The checks that every problem must pass."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from judge.authoring.verifying.branches import untaken_branches
from judge.authoring.verifying.extremes import check_extremes
from judge.authoring.verifying.presentation import is_placeholder, presentation_findings
from judge.authoring.verifying.reference import Reference
from judge.authoring.verifying.strength import Strength, measure_strength
from judge.authoring.verifying.teaching import teaching_findings
from judge.building.selection import choose_language, find_language
from judge.building.toolchain import MissingToolchain
from judge.errors import JudgeError, RequestError
from judge.grading import lock
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.judging import Task, judge
from judge.grading.known_programs import known_programs
from judge.grading.results import Report, Verdict
from judge.grading.suite import Suite, known_test
from judge.guard import plugin_call
from judge.kit import InvalidInput, Language, Trace
from judge.sandbox.api import Runner
from judge.settings import ExamProfile, Settings
from judge.solving.solution import exam_rules
from judge.solving.teaching import is_model
from judge.text import plural, tr

_RANDOM_INPUTS = 60

Status = Literal["ok", "note", "skipped", "failed"]


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    detail: str


@dataclass
class Contract:
    guarded: GuardedProblem
    runner: Runner
    settings: Settings
    languages: Sequence[Language]
    vectors: Sequence[lock.Fixed] = ()
    on_mutant: Callable[[int, int], None] = lambda done, total: None
    strength: Strength | None = None
    """Filled in by a deep check."""

    def findings(self, *, deep: bool = False) -> Iterator[Finding]:
        checks: dict[str, Callable[[], Iterator[tuple[Status, str]]]] = {
            "display": lambda: presentation_findings(self.guarded, self.settings.plugin_seconds),
            "statement": self._statement,
            "teaching": self._teaching,
            "lock": self._lock,
            "answers": self._answers,
            "generator": self._generator,
            "extremes": lambda: check_extremes(self.guarded, (t.input for t in self.tests)),
            "trace": self._trace,
            "spread": self._spread,
            "branches": self._branches,
            "programs": self._programs,
            **({"mutants": self._mutants} if deep else {}),
        }
        faults = set()
        for name, check in checks.items():
            try:
                for status, detail in check():
                    yield Finding(name, status, detail)
            except JudgeError as error:
                if str(error) not in faults:
                    yield Finding(name, "failed", str(error))
                faults.add(str(error))

    @cached_property
    def tests(self) -> list[lock.Fixed]:
        return sorted(lock.solved_inputs(self.guarded), key=lock.judging_order)

    def _statement(self) -> Iterator[tuple[Status, str]]:
        try:
            written = self.guarded.statement("en").strip()
        except RequestError:
            return  # The display check has said why.
        if not written:
            yield "note", tr("there is no statement", "문제 설명이 없습니다")
        elif not any(test.sample for test in self.guarded.stored_tests()):
            yield "note", tr("there is no sample", "예제가 없습니다")
        else:
            yield "ok", tr("written, with samples", "설명과 예제가 있습니다")

    def _teaching(self) -> Iterator[tuple[Status, str]]:
        try:
            yield from teaching_findings(self.guarded)
        except RequestError as error:
            yield "failed", str(error)

    def _lock(self) -> Iterator[tuple[Status, str]]:
        file, count = self.guarded.problem.folder / lock.LOCK_FILE, len(self.tests)
        if not count:
            yield "failed", tr("there are no tests", "테스트가 하나도 없습니다")
        elif not file.is_file():
            yield (
                "note",
                tr(f"{plural(count, 'test')}, not pinned", f"테스트 {count}개, 고정 안 됨"),
            )
        elif lock.read_text(file) != lock.lock_text([lock.pin(test) for test in self.tests]):
            raise lock.stale_lock(self.guarded)
        else:
            yield "ok", tr(f"{plural(count, 'test')}, pinned", f"테스트 {count}개, 고정됨")

    def _answers(self) -> Iterator[tuple[Status, str]]:
        if not self.guarded.problem.can("solve"):
            for test in self.tests if self.guarded.validates else ():
                self.guarded.own_input(test.input, test.name)
            return
        given = [
            t for t in (*lock.stored_inputs(self.guarded), *self.vectors) if t.answer is not None
        ]
        agreed = 0
        for test in given:
            try:
                text = self.guarded.clean(test.input)
            except InvalidInput as error:
                yield "failed", f"{test.name}: {error}"
                continue
            answer = self.guarded.answer(text)
            if mismatch := self.guarded.check(text.encode(), test.answer or "", answer):
                yield "failed", f"{test.name}: {mismatch.message}"
            else:
                agreed += 1
        for test in self.tests:
            answer = test.answer or ""
            if mismatch := self.guarded.check(test.input.encode(), answer, answer):
                yield (
                    "failed",
                    tr(
                        f"{test.name}: the checker rejects the reference: {mismatch.message}",
                        f"{test.name}: 체커가 모범 답안을 거부합니다: {mismatch.message}",
                    ),
                )
        yield (
            "ok",
            tr(
                f"the reference matches {plural(agreed, 'given answer')}",
                f"모범 풀이가 주어진 답 {agreed}개와 일치합니다",
            ),
        )

    def _generator(self) -> Iterator[tuple[Status, str]]:
        if not self.guarded.problem.can("generate"):
            return
        for number in range(_RANDOM_INPUTS):
            size = number / _RANDOM_INPUTS / 2
            text = self.guarded.generate(size, "verify", number, checked=False)
            again = self.guarded.generate(size, "verify", number, checked=False)
            if not text == again == self.guarded.own_input(text, f"generate(size={size:g})"):
                yield (
                    "failed",
                    tr(
                        "one seed gave two inputs, or an input changed on being read and written",
                        "같은 시드에서 다른 입력이 나왔거나, 읽고 다시 쓴 입력이 달라졌습니다",
                    ),
                )
                return
        yield (
            "ok",
            tr(
                f"{_RANDOM_INPUTS} more inputs are valid and repeatable",
                f"추가 입력 {_RANDOM_INPUTS}개가 모두 올바르고 재현됩니다",
            ),
        )

    def _trace(self) -> Iterator[tuple[Status, str]]:
        if not Reference.available(self.guarded.problem):
            return
        frames = 0
        for test in self.tests[:15]:
            trace = Trace(frames=200, raw=len(test.input) < 1000)
            if self.guarded.answer(test.input, trace) != self.guarded.answer(test.input):
                yield (
                    "failed",
                    tr(
                        f"{test.name}: tracing changes the answer",
                        f"{test.name}: 과정을 기록하면 답이 달라집니다",
                    ),
                )
            frames += len(trace.frames)
        if frames:
            yield "ok", tr("drawn, with the same answers", "그려지며 답도 같습니다")
        else:
            yield "note", tr("solve draws no trace", "solve가 과정을 그리지 않습니다")

    def _spread(self) -> Iterator[tuple[Status, str]]:
        answers = Counter((test.answer or "").strip() for test in self.tests)
        common = ", ".join(f"{text[:12]!r} ×{count}" for text, count in answers.most_common(3))
        dull = 2 * max(answers.values(), default=0) > len(self.tests)
        yield (
            "note" if dull else "ok",
            tr(
                f"{plural(len(answers), 'different answer')}; commonest: {common}",
                f"서로 다른 답 {len(answers)}가지, 가장 흔한 답: {common}",
            ),
        )

    def _branches(self) -> Iterator[tuple[Status, str]]:
        if not Reference.available(self.guarded.problem):
            return
        with plugin_call(self.guarded.plugin, "solve", 20 * self.settings.plugin_seconds):
            untaken = untaken_branches(self.guarded.problem, (test.input for test in self.tests))
        for branch in untaken:
            way = tr("true", "참") if branch.outcome else tr("false", "거짓")
            yield (
                "note",
                tr(
                    f"line {branch.line}: never {way}: {branch.condition}",
                    f"{branch.line}행: 한 번도 {way}이 되지 않음: {branch.condition}",
                ),
            )
        if not untaken:
            yield "ok", tr("every branch is taken", "모든 분기를 지납니다")

    def _programs(self) -> Iterator[tuple[Status, str]]:
        guarded = self.guarded
        suite = Suite(tuple(known_test(t.name, t.input, t.answer or "") for t in self.tests))
        for program in known_programs(guarded):
            name = f"{program.path.parent.name}/{program.path.name}"
            if is_model(program.path) and is_placeholder(guarded.problem.folder, name):
                continue
            language = choose_language(program.source, self.languages, None)
            task = Task(program.source, language, guarded.problem.limits, guarded.id, guarded.check)
            try:
                report = self._judged(task, suite, model=is_model(program.path))
            except MissingToolchain as error:
                yield "skipped", f"{name}: {error}"
                continue
            failure = report.failure
            where = failure.title if failure else f"{report.time_ms}/{report.time_limit_ms} ms"
            if report.verdict is program.verdict:
                yield "ok", f"{name}: {report.verdict} ({where})"
            else:
                why = failure.message if failure else ""
                yield (
                    "failed",
                    tr(
                        f"{name}: expected {program.verdict}, got {report.verdict} ({where}) {why}",
                        f"{name}: 기대 {program.verdict}, 실제 {report.verdict} ({where}) {why}",
                    ),
                )

    def _judged(self, task: Task, suite: Suite, *, model: bool) -> Report:
        """A model must keep the exam's usual rules. In Python, it may need PyPy."""
        task = replace(task, rules=exam_rules(ExamProfile())) if model else task
        report = judge(task, suite, self.runner, self.settings).report
        if model and report.verdict is Verdict.TLE and task.language.id == "python":
            task = replace(task, language=find_language("pypy", self.languages))
            return judge(task, suite, self.runner, self.settings).report
        return report

    def _mutants(self) -> Iterator[tuple[Status, str]]:
        if not Reference.available(self.guarded.problem):
            yield (
                "skipped",
                tr("the reference is not Python source", "모범 풀이가 파이썬 소스가 아닙니다"),
            )
            return
        vectors = [self.guarded.own_input(vector.input, vector.name) for vector in self.vectors]
        fixed = [test.input for test in self.tests]
        self.strength = measure_strength(self.guarded, fixed, vectors, self.on_mutant)
        for survivor in self.strength.survivors:
            yield (
                "failed",
                tr(
                    f"line {survivor.line}: wrong, yet passes the fixed tests: {survivor.change}",
                    f"{survivor.line}행: 틀렸는데도 고정 테스트를 모두 통과함: {survivor.change}",
                ),
            )
        fates = self.strength.fates
        yield (
            "note" if fates["survived"] else "ok",
            tr(
                f"{fates.total()} mutants: {fates['killed']} killed,"
                f" {fates['timed_out']} timed out,"
                f" {fates['indistinguishable']} indistinguishable, {fates['survived']} survived",
                f"변이 {fates.total()}개: 검출 {fates['killed']}, 시간 초과 {fates['timed_out']}, "
                f"구별 불가 {fates['indistinguishable']}, 놓침 {fates['survived']}",
            ),
        )
