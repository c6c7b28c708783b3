"""`Judge`: every use case. Each method imports its own room, so that a call starts quickly."""

from __future__ import annotations

import errno
import os
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, Literal, Self, TypedDict, Unpack

from judge import home as places
from judge.api import extensions
from judge.api.arguments import checking_arguments, only_one
from judge.errors import Error, JudgeError, RequestError
from judge.text import tr

if TYPE_CHECKING:
    from datetime import date

    from judge.api import results as r
    from judge.api.events import Event
    from judge.api.secrecy import Secrecy
    from judge.engine.request import EnginePool, Request
    from judge.study.cases import StoredInput

AnyPath = str | os.PathLike[str]
Style = Literal["plain", "cases", "functions"]
_LOADING = threading.Lock()


class Control(TypedDict, total=False):
    """What every call that may take a while accepts."""

    on_event: Callable[[Event], object] | None
    """Called on the caller's own thread. An exception from it ends the call, and is raised."""
    cancel: threading.Event | None
    """Set it, from any thread, to end the call early."""


class _ListenerFailed(BaseException):
    """Carries the caller's own exception past all that handles ours."""


@checking_arguments
class Judge:
    """The judge, for any number of threads. Close it, or use it in a ``with``.

    A problem is named by its id, number or title. Settings, plugins and history are read anew by
    each call; the processes that run plugins and solutions stay warm between calls.
    """

    def __init__(
        self,
        home: AnyPath | None = None,
        *,
        jobs: int | None = None,
        brief: bool = False,
        fork: bool = False,
    ) -> None:
        """`home` and `jobs` go before ``JUDGE_HOME`` and the setting.

        `brief` is for a short program with no threads: it loads only what each call needs, and
        keeps no compiler running. `fork` is another name for it.
        """
        self._brief = brief or fork
        if not self._brief:  # Threads that import a package at once can see it half loaded.
            with _LOADING:
                import judge.api.results  # noqa: F401
        self._home = None if home is None else str(Path(home).expanduser().absolute())
        self._jobs, self._closed = jobs, False
        self._lock = threading.Lock()
        self._pool: EnginePool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End its processes. Calls that other threads have under way are cancelled."""
        with self._lock:
            self._closed = True
        if self._pool:
            self._pool.close()

    # Problems

    def problems(
        self,
        *,
        tags: Sequence[str] = (),
        level: str | None = None,
        year: int | None = None,
        status: Literal["new", "tried", "solved", "unsolved"] | None = None,
        search: str = "",
        order: Literal["study", "id", "exam"] = "study",
        untried_imports: bool = True,
    ) -> r.Rows[r.ProblemEntry]:
        """The problems, with the user's status. `level` is a tier (``gold``) or a step (``g3``)."""
        from judge.solving.catalogue import problems

        with self._request() as request:
            solved, faults = _solved()
            wanted = tuple(tags), level, year, status, search, order, untried_imports
            rows = request.ask(problems, solved, _secrecy().problems, *wanted)
            rows.warnings[:0] = faults
            return rows

    def problem_id(self, problem: str) -> str:
        """The id that a name stands for."""
        from judge.solving.catalogue import problem_id

        with self._request() as request:
            return request.ask(problem_id, problem)

    def statement(
        self, problem: str, *, worked: bool = False, style: Style = "plain"
    ) -> r.Statement:
        """What there is to read. `worked` adds the first sample's trace, except during an exam."""
        from judge.solving.statements import statement

        with self._request() as request:
            return request.ask(statement, problem, _secrecy().problems, style, worked=worked)

    def new_solution(
        self,
        problem: str,
        *,
        language: str | None = None,
        folder: AnyPath | None = None,
        style: Style = "plain",
        dry_run: bool = False,
    ) -> r.Starter:
        """Write a starter unless it exists: by default in submissions/, in the last language."""
        from judge.history.quick_reads import latest_language
        from judge.solving.starters import working_folder, write_starter

        with self._request(folder) as request:
            latest, where = None, Path(folder) if folder else working_folder()
            with suppress(JudgeError):
                latest = latest_language(places.database_file())
            return request.ask(
                write_starter, where, problem, language, latest, style, dry_run=dry_run
            )

    def working_folder(self) -> Path:
        """Where `new_solution` writes by default."""
        from judge.solving.starters import working_folder

        return working_folder()

    def solutions(self, problem: str, *, folder: AnyPath | None = None) -> r.Rows[r.SolutionFile]:
        """The problem's files that are where `new_solution` puts them, the latest edited first."""
        from judge.solving.starters import solution_files

        with self._request(folder) as request:
            return request.ask(solution_files, Path(folder or self.working_folder()), problem)

    def titles(self, *problems: str) -> dict[str, str]:
        """Each problem's title by its id, or the id if it is gone."""
        from judge.solving.catalogue import titles

        with self._request() as request:
            return request.ask(titles, problems)

    def languages(self) -> r.Rows[r.LanguageEntry]:
        """Whether or not their toolchains are installed: see `doctor`."""
        from judge.solving.catalogue import languages

        with self._request() as request:
            return request.ask(languages)

    def generate(
        self, problem: str, *, seed: int, size: float | None = None, style: Style = "plain"
    ) -> str:
        """One random valid input. `size` goes from 0 to 1."""
        from judge.solving.generating import random_input

        with self._request() as request:
            return request.ask(random_input, _allowed(request, problem, "gen"), seed, size, style)

    def generate_tests(
        self,
        problem: str,
        folder: AnyPath,
        *,
        seed: int,
        count: int = 10,
        size: float | None = None,
        style: Style = "plain",
        **control: Unpack[Control],
    ) -> list[Path]:
        """Write ``NNN.in`` and ``NNN.ans``, and give the inputs' paths."""
        from judge.solving.generating import write_tests

        with self._request(folder, **control) as request:
            problem = _allowed(request, problem, "gen")
            return request.ask(write_tests, problem, Path(folder), count, seed, size, style)

    def solve(self, problem: str, *inputs: r.Input, **control: Unpack[Control]) -> r.Rows[r.Answer]:
        """The right answer to each input, or why it is invalid."""
        from judge.solving.inputs import answers

        with self._request(*inputs, **control) as request:
            return request.ask(answers, _allowed(request, problem, "solve"), inputs)

    def trace(
        self,
        problem: str,
        input: r.Input | None = None,
        *,
        submission: int | None = None,
        case: int | None = None,
        first: int = 1,
        steps: int = 500,
        window: int = 25,
        **control: Unpack[Control],
    ) -> r.Recording:
        """The reference at work on an input, a submission's failure, a case or a sample."""
        from judge.solving.tracing import trace

        only_one({"INPUT": input, "--submission": submission, "--case": case})
        with self._request(input, **control) as request:
            problem = _allowed(request, problem, "trace")
            if stored := self._stored(submission, case):
                input = stored.input_for(problem)
            return request.ask(trace, problem, input, first, steps, window)

    # Judging. Where `problem` is None, it is read from the path; a `style`, from the source.

    def submit(
        self,
        problem: str | None,
        path: AnyPath,
        *,
        language: str | None = None,
        every_test: bool = False,
        shrink: bool = True,
        strict: bool = False,
        autosave: bool = False,
        style: Style | None = None,
        sweep: bool = True,
        **control: Unpack[Control],
    ) -> r.SubmitResult:
        """Judge on the saved cases, the fixed tests and the sweep, record it, and shrink a failure.

        `autosave` says that nobody asked for this one: a run of them counts as one attempt, and an
        exam refuses them.
        """
        from judge.building.source import read_source
        from judge.solving.dispatching import problem_of
        from judge.solving.jobs import Job
        from judge.study.recording import Submitting

        with self._request(path, **control) as request:
            problem, secrecy = request.ask(problem_of, problem, Path(path)), _secrecy()
            if autosave:
                secrecy.refuse(problem, "submit --watch")
            profile = request.settings.exam if strict else None
            source = read_source(Path(path))
            job = Job(problem, source, language, (), profile, every_test, shrink)
            job = replace(job, style=style, sweep=sweep)
            discreet = request.telling(secrecy.listener(problem, request.emit))
            result = Submitting(discreet, job, secrecy.open_exam, autosave).result()
            for each in (secrecy, _secrecy()):  # An exam may have begun or ended meanwhile.
                if problem in each.problems:
                    result = replace(each.report(result), traceable=False)
            return result.warned(*self._announce(request, [result.id]))

    def run(
        self,
        problem: str | None,
        path: AnyPath,
        *,
        input: r.Input | None = None,
        submission: int | None = None,
        case: int | None = None,
        tests: AnyPath | None = None,
        language: str | None = None,
        every_test: bool = False,
        strict: bool = False,
        time_limit: float | None = None,
        memory_limit: int | None = None,
        tolerance: float | None = None,
        style: Style | None = None,
        **control: Unpack[Control],
    ) -> r.RunResult:
        """Try the samples and saved cases; one input; or a folder or archive of tests.

        The input may be a submission's counterexample or a saved case. These know their problem,
        and a folder needs none.

        Nothing is recorded. The limits, in seconds and MB, are those before a language's allowance.
        With a `tolerance`, a number may be off by that much, absolutely or relatively.
        """
        from judge.building.source import read_source
        from judge.history.quick_reads import saved_inputs
        from judge.solving.dispatching import problem_of, run
        from judge.solving.jobs import Trial

        only_one({"--input": input, "--submission": submission, "--case": case, "--tests": tests})
        with self._request(path, input, tests, **control) as request:
            exam, secrecy, stored = None, _secrecy(), self._stored(submission, case)
            if problem is not None or not tests:
                known = stored.problem if stored else None
                problem = request.ask(problem_of, problem, Path(path), known)
                exam = secrecy.open_exam if problem in secrecy.problems else None
                input = stored.input_for(problem) if stored else input
            saved, warnings = [], []
            if problem and not exam and input is None and not tests:
                try:
                    saved = saved_inputs(places.database_file(), problem)
                except JudgeError as error:
                    warnings = [str(error)]
            trial = Trial(
                problem=problem,
                source=read_source(Path(path)),
                language=language,
                style=style,
                profile=exam.profile if exam else request.settings.exam if strict else None,
                given=input,
                saved=saved,
                with_answer=exam is None,
                folder=Path(tests) if tests else None,
                every_test=every_test,
                seconds=time_limit,
                memory_mb=memory_limit,
                tolerance=tolerance,
            )
            return request.ask(run, trial).warned(*warnings)

    def debug(
        self,
        problem: str | None,
        path: AnyPath,
        *,
        input: r.Input | None = None,
        submission: int | None = None,
        case: int | None = None,
        language: str | None = None,
        vscode: bool = False,
        **control: Unpack[Control],
    ) -> r.DebugSession:
        """Try one input, by default the latest that failed, and prepare a debugger to start on it.

        With `vscode`, or with no debugger, write the input file and a launch configuration.
        """
        from judge.api.debugging import debug
        from judge.solving.dispatching import problem_of

        only_one({"--input": input, "--submission": submission, "--case": case})
        with self._request(path, input, **control) as request:
            stored = self._stored(submission, case)
            known = stored.problem if stored else None
            problem = request.ask(problem_of, problem, Path(path), known)
            _secrecy().refuse(problem, "debug")
            input = stored.input_for(problem) if stored else input
            return debug(request, problem, Path(path), input, submission, language, vscode=vscode)

    def stress(
        self,
        problem: str | None,
        path: AnyPath,
        *,
        seconds: float | None = None,
        count: int | None = None,
        seed: int | None = None,
        size: float | None = None,
        input: r.Input | None = None,
        language: str | None = None,
        style: Style | None = None,
        **control: Unpack[Control],
    ) -> r.StressResult:
        """Search for a counterexample, or take `input` as one; shrink it, and save it as a case.

        With neither `seconds` nor `count`, the search takes 10 seconds.
        """
        from random import randrange

        from judge.building.source import read_source
        from judge.solving.dispatching import problem_of
        from judge.solving.stressing import stress

        with self._request(path, input, **control) as request:
            problem = request.ask(problem_of, problem, Path(path))
            _secrecy().refuse(problem, "stress")
            result = request.ask(
                stress,
                problem,
                read_source(Path(path)),
                language=language,
                style=style,
                seconds=seconds if seconds is not None else float("inf") if count else 10.0,
                count=count,
                seed=randrange(1_000_000) if seed is None else seed,
                size=size,
                given=input,
            )
            if not result.failure or result.failure.input is None:
                return result
            from judge.study.cases import with_case

            result = with_case(request, result, result.failure.input)
            _secrecy().refuse(problem, "stress")  # An exam may have begun meanwhile.
            return result

    def why(
        self,
        problem: str | None = None,
        path: AnyPath | None = None,
        *,
        input: r.Input | None = None,
        submission: int | None = None,
        case: int | None = None,
        language: str | None = None,
        **control: Unpack[Control],
    ) -> r.WhyResult:
        """Find a small failing input, or take one, and say where the solution goes wrong on it.

        With no `path`, the solution is that of `submission`. Nothing is recorded.
        """
        from judge.api.diagnosing import of_file, of_submission

        only_one({"--input": input, "--submission": submission, "--case": case})
        with self._request(path, input, **control) as request:
            if path is None:
                stored = None if submission is None else self.submission(submission)
                return of_submission(request, problem, stored, language)
            given = self._stored(submission, case) or input
            return of_file(request, problem, Path(path), given, language)

    # Learning

    def hint(self, problem: str) -> r.Hint:
        """Open the next hint, and record that it was seen."""
        from judge.study.aids import next_hint

        with self._request() as request:
            return next_hint(request, _allowed(request, problem, "hint"))

    def hints_seen(self, problem: str) -> r.Hint:
        """The hints that are open already, which may be none."""
        from judge.study.aids import hints_so_far

        with self._request() as request:
            return hints_so_far(request, _allowed(request, problem, "hint"))

    def explain(
        self, problem: str, *, language: str | None = None, spoil: bool = True
    ) -> r.Explanation:
        """The explanation and a model solution. Without `spoil`, only of a solved problem."""
        from judge.study.aids import explain

        with self._request() as request:
            return explain(request, _allowed(request, problem, "explain"), language, spoil=spoil)

    def path(self) -> r.Rows[r.PathStage]:
        """The stages of the learning path, without a running exam's problems."""
        from judge.json_values import Rows
        from judge.study.path import stages_of

        entries = self.problems(untried_imports=False)
        return Rows(stages_of(entries), entries.warnings)

    def lesson(self, technique: str) -> r.Lesson:
        """A technique is named by its id, or by its English or Korean name."""
        from judge.study.path import lesson_of

        return lesson_of(technique, self.path())

    def next(self) -> r.NextStep:
        """What to solve next, and why."""
        from judge.study.next_step import next_step

        with self._request() as request:
            return next_step(_study(request))

    # Saved cases

    def cases(self, problem: str | None = None) -> r.Rows[r.SavedCase]:
        """Newest first, without those of a running exam's problems."""
        from judge.study.cases import saved_cases

        with self._request() as request:
            if problem is None:
                return _secrecy().cases(saved_cases(request))
            return saved_cases(request, _allowed(request, problem, "case list"))

    def add_cases(self, problem: str, *inputs: r.Input) -> list[int]:
        """Save valid inputs, to be tried first by each submission, and give their ids."""
        from judge.solving.inputs import solvable_inputs
        from judge.study.cases import save_inputs

        with self._request(*inputs) as request:
            texts = request.ask(solvable_inputs, problem, inputs)
            return save_inputs(request, self.problem_id(problem), texts, "user")

    def remove_cases(self, *ids: int) -> None:
        """Remove all of these saved cases, or none."""
        from judge.study.cases import find_case, remove_saved

        with self._request() as request:
            visible = self.cases()
            remove_saved(request, [find_case(visible, number) for number in ids])

    # History

    def history(
        self,
        problem: str | None = None,
        *,
        verdicts: Sequence[str] = (),
        language: str | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        search: str | None = None,
        limit: int | None = None,
        after: int | None = None,
    ) -> r.Rows[r.Summary]:
        """Newest first. `search` looks in the notes; `after` is the last id of the page before."""
        from judge.study.browsing import browse, selection

        with self._request() as request:
            wanted = selection(request, problem, verdicts, language, since, until, search)
            return browse(request, wanted, limit, after)

    def submission(self, id: int) -> r.Submission:
        """One submission, with its source and every judgement."""
        from judge.study.records import find_submission

        with self._request() as request:
            return _secrecy().submission(find_submission(request, id))

    def compare(self, old: int, new: int) -> r.Comparison:
        """Two submissions side by side."""
        from judge.study.comparing import Comparison

        return Comparison(self.submission(old), self.submission(new))

    def last_fix(self, problem: str) -> r.Comparison:
        """The problem's latest failure that an accepted submission followed, with that one."""
        from judge.study.browsing import problem_named
        from judge.study.comparing import fix_of

        with self._request() as request:
            return self.compare(*fix_of(request, problem_named(request, problem)))

    def set_note(self, id: int, note: str) -> str:
        """Replace a submission's note, and give the earlier one. The empty string removes it."""
        from judge.study.records import write_note

        with self._request() as request:
            return write_note(request, id, note.strip())

    def stats(self) -> r.Stats:
        """Progress by technique, tag and level, the streak, the calendar and the exams."""
        from judge.study.stats import stats_of

        with self._request() as request:
            return stats_of(_study(request))

    def review(self, limit: int = 3) -> r.Review:
        """What to solve next: at most `limit` problems for each reason."""
        from judge.study.review import review_of

        with self._request() as request:
            return review_of(_study(request), limit)

    def report(self) -> r.StudyReport:
        """As much of the study record as fits on one page."""
        from judge.study.reporting import study_report

        with self._request() as request:
            report = study_report(request, _study(request))
            return replace(report, in_full=list(map(_secrecy().submission, report.in_full)))

    def import_solutions(
        self, folder: AnyPath, *, dry_run: bool = False, **control: Unpack[Control]
    ) -> r.Rows[r.ImportedSolution]:
        """Judge and record the solutions in a folder. Each one's problem is read from its path."""
        from judge.study.importing.recording import import_solutions

        with self._request(folder, **control) as request:
            rows = import_solutions(request, Path(folder), dry_run=dry_run)
            rows.warnings += self._announce(request, [row.id for row in rows if row.report])
            return _secrecy().batch(rows)

    def rejudge(
        self, *names: str, ids: Sequence[int] = (), **control: Unpack[Control]
    ) -> r.Rows[r.Rejudged]:
        """Run the submissions of these problems, or with these ids, or all, on today's tests."""
        from judge.study.rejudging import rejudge

        with self._request(**control) as request:
            rows = rejudge(request, names, ids)
            return _secrecy().batch(rows)

    def backup(self, file: AnyPath, *, overwrite: bool = False) -> r.Contents:
        """Copy the history to a file, and check the copy."""
        from judge.history.backups import write_backup

        with self._request(file) as request:
            return write_backup(request.database, Path(file), overwrite=overwrite)

    def restore(self, file: AnyPath) -> r.Added:
        """Merge a backup into the history: all of it, or nothing."""
        from judge.study.backups import restore

        with self._request(file) as request:
            return restore(request, Path(file))

    def repair(self) -> r.Repair:
        """If the history is damaged, keep that file and put what can be read in its place."""
        from judge.history.repairing import repair

        with self._request() as request:
            return repair(request.database)

    # Mock exams

    def start_exam(
        self,
        *problems: str,
        minutes: int | None = None,
        language: str | None = None,
        folder: AnyPath | None = None,
        style: Style | None = None,
        replay: str | None = None,
    ) -> r.ExamSession:
        """Start the clock, on these problems or on two that are picked, and write the starters.

        `replay` names a past sitting, such as ``2024 H1 morning``. A `style` holds for the exam.
        """
        from judge.solving.starters import working_folder
        from judge.study.exams import start_exam

        only_one({"--problem": problems or None, "--replay": replay})
        with self._request(folder) as request:
            where = Path(folder) if folder else working_folder()
            return start_exam(request, problems, minutes, language, where, style, replay)

    def exam(self) -> r.ExamSession:
        """The running exam, or else the last one."""
        return self._exam(finish=False)

    def finish_exam(self) -> r.ExamSession:
        """Hand the exam in, and give its debrief."""
        return self._exam(finish=True)

    # Writing problems. Here a problem may also be named by its folder.

    def new_problem(
        self, id: str, *, parent: AnyPath | None = None, package: bool = False
    ) -> r.Scaffold:
        """Write a small working problem, or an installable pack that holds one."""
        from judge.authoring.scaffolding import write_problem

        with self._request(parent) as request:
            return request.ask(write_problem, id, Path(parent) if parent else None, package=package)

    def lock_problem(self, problem: str, **control: Unpack[Control]) -> dict[str, int]:
        """Pin the fixed tests, and give their number for each problem that the name means."""
        from judge.authoring.locking import lock_problems

        with self._request(problem, **control) as request:
            return request.ask(lock_problems, problem)

    def verify_problems(
        self,
        *problems: str,
        deep: bool = False,
        strengthen: bool = False,
        vectors: Sequence[AnyPath] = (),
        **control: Unpack[Control],
    ) -> r.Rows[r.Verification]:
        """Check these problems; by default all but the imported, warning of broken plugins."""
        from judge.authoring.verification import own_problems, verify
        from judge.json_values import Rows

        with self._request(*problems, *vectors, **control) as request:
            names = Rows(problems) if problems else request.ask(own_problems)
            named = [(n, p) for n in names for p in _allowed_in(request, n, "problem verify")]
            folders = list(map(Path, vectors))
            verified = (verify(request, *each, folders, deep, strengthen) for each in named)
            return Rows(verified, names.warnings)

    def import_problems(
        self,
        path: AnyPath,
        *,
        id: str | None = None,
        time_limit: float | None = None,
        memory_limit: int | None = None,
        replace: bool = False,
        tolerance: float | None = None,
        **control: Unpack[Control],
    ) -> r.Rows[r.ImportedProblem]:
        """Add the problems of a folder or an archive, in any format that an importer reads."""
        from judge.authoring.exchanging import import_from
        from judge.interchange.importing.problems import ImportOptions

        with self._request(path, **control) as request:
            options = ImportOptions(id, time_limit, memory_limit, replace, tolerance)
            return request.ask(import_from, Path(path), options)

    def export_problem(
        self, problem: str, folder: AnyPath, *, format: str = "oj", **control: Unpack[Control]
    ) -> r.ExportedProblem:
        """Write a problem for another judge, into a new or empty folder."""
        from judge.authoring.exchanging import export_to
        from judge.fresh_folder import fresh_folder

        with self._request(problem, folder, **control) as request:
            _allowed_in(request, problem, "problem export")
            with fresh_folder(Path(folder)):  # Here too, since an engine may have to be ended.
                return request.ask(export_to, problem, format, Path(folder))

    # The installation

    def doctor(self, **control: Unpack[Control]) -> r.Checkup:
        """Try each toolchain, and say what this machine enforces."""
        from judge.solving.checkup import check_up

        with self._request(**control) as request:
            checkup = request.ask(check_up)
            return replace(checkup, faults=checkup.faults + _solved()[1])

    def plugins(self) -> r.Rows[r.PluginStatus]:
        """Every plugin. Those that were skipped since they hung or crashed are tried again."""
        from judge.solving.checkup import plugins

        with self._request() as request:
            request.retry_stopped_plugins()
            faults = extensions.find(request)[1]
            rows = request.ask(plugins)
            rows.warnings += faults
            return rows

    def plugin_commands(self) -> dict[str, str]:
        """The commands that plugins add, with their summaries."""
        with self._home_set():
            found = extensions.remembered()
        if not found:
            with self._request() as request:
                found = extensions.find(request)[0]
        return {name: summary for name, (_, summary) in found["commands"].items()}

    def add_plugin_commands(self, command: str, app: Any) -> None:
        """Load the plugin that has this command into this process, and give it a `typer.Typer`."""
        from judge.plugins.registry import Registry

        with self._request() as request:
            commands = (extensions.remembered() or extensions.find(request)[0])["commands"]
            if command not in commands:
                message = tr(f"No plugin adds '{command}'.", f"'{command}' 명령이 없습니다.")
                raise RequestError(message, "not-found")
            Registry(request.settings).hooks_of(commands[command][0]).judge_commands(app=app)

    def _exam(self, *, finish: bool) -> r.ExamSession:
        from judge.study.exams import latest_session

        with self._request() as request:
            session, secrecy = latest_session(request, finish=finish), _secrecy()
            visible = {n: secrecy.submission(each) for n, each in session.submissions.items()}
            return replace(session, submissions=visible)

    def _stored(self, submission: int | None, case: int | None) -> StoredInput | None:
        if submission is None and case is None:
            return None
        from judge.study.cases import StoredInput, find_case

        found = find_case(self.cases(), case) if submission is None else self.submission(submission)
        _secrecy().refuse(found.problem, "--submission")  # An exam's cases are not found.
        return StoredInput.of(found)

    def _announce(self, request: Request, ids: list[int | None]) -> list[str]:
        """Even in a call that was cancelled, since these are recorded."""
        recorded, request = (
            list(filter(None, ids)),
            replace(request, cancelled=lambda: self._closed),
        )
        return extensions.notify(request, map(self.submission, recorded)) if recorded else []

    @contextmanager
    def _home_set(self) -> Iterator[None]:
        token = places.chosen.set(self._home)
        try:
            yield
        finally:
            places.chosen.reset(token)

    @contextmanager
    def _request(self, *named: object, **control: Unpack[Control]) -> Iterator[Request]:
        """`named` has the paths that the caller gave."""
        from judge.engine.request import EnginePool, Request
        from judge.settings import load_settings

        listener, cancel = control.pop("on_event", None), control.pop("cancel", None)
        if control:
            raise TypeError(f"unexpected keyword argument {next(iter(control))!r}")
        with self._lock:
            if self._closed:
                raise RequestError(tr("This Judge is closed.", "이미 닫은 Judge입니다."), "closed")
            if not self._pool:
                self._pool = EnginePool(brief=self._brief)
                weakref.finalize(self, self._pool.close)

        def emit(event: Event) -> None:
            try:
                if listener:
                    listener(event)
            except Exception as error:
                raise _ListenerFailed(error) from None

        with self._home_set():
            settings = load_settings()
            try:
                yield Request(
                    self._pool,
                    replace(settings, jobs=self._jobs) if self._jobs else settings,
                    emit,
                    lambda: self._closed or bool(cancel and cancel.is_set()),
                )
            except OSError as error:
                raise _explained(error, named) from error
            except _ListenerFailed as failure:
                raise failure.args[0] from None


def _explained(error: OSError, named: Sequence[object]) -> Error:
    """A file that the system refused is the caller's fault if it is within one that they named."""
    file, paths = error.filename, (each for each in named if isinstance(each, str | os.PathLike))
    if isinstance(file, str) and any(PurePath(file).is_relative_to(path) for path in paths):
        return RequestError(f"{file}: {error.strerror}", "bad-file")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return JudgeError(str(error), "disk-full")
    return JudgeError(f"{type(error).__name__}: {error}")


def _secrecy() -> Secrecy:
    from judge.api.secrecy import Secrecy

    return Secrecy()


def _study(request: Request) -> r.Study:
    from judge.study.record import load_study

    return load_study(request, _secrecy().problems)


def _solved() -> tuple[dict[str, bool], list[str]]:
    """Whether each problem that was tried is solved; or why the history cannot say."""
    from judge.history.quick_reads import solved_by_problem

    try:
        return solved_by_problem(places.database_file()), []
    except JudgeError as error:
        return {}, [str(error)]


def _allowed(request: Request, name: str, command: str) -> str:
    from judge.solving.catalogue import problem_id

    _secrecy().refuse(problem := request.ask(problem_id, name), command)
    return problem


def _allowed_in(request: Request, name_or_folder: str, command: str) -> list[str]:
    from judge.authoring.locking import named_ids

    for problem in (problems := request.ask(named_ids, name_or_folder)):
        _secrecy().refuse(problem, command)
    return problems
