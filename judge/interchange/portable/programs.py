"""A problem's validators, checker and reference, each as a ``.pyz`` for another machine."""

import pickle
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from judge.building.program import Program
from judge.building.templates import fill, fill_all
from judge.errors import RequestError
from judge.files import write_file
from judge.grading.guarded_problem import GuardedProblem
from judge.guard import plugin_call
from judge.interchange.portable.standalone.compiled import Compiled
from judge.interchange.portable.standalone.plugged import Plugged
from judge.interchange.portable.zipapps import archive, kit_files, module_files
from judge.kit import Cutoff, ExportJob, PlainText, Problem, StoredTest, Tokens
from judge.plugins.registry import Found
from judge.programs.comparison import Comparison
from judge.programs.conventions import KATTIS_ACCEPTED
from judge.programs.helper import MEMORY_MB, Helper
from judge.programs.manifest import Part
from judge.programs.problem import ProgramProblem
from judge.settings import load_settings
from judge.text import tr

_PATIENCE_SECONDS = 600
_STACK_MB = 64
_FLAGS_FOR_THIS_MACHINE = ("-static", "-Wl,", "-Clink-arg", "-fwhole-program")


class PortablePrograms:
    def __init__(self, job: ExportJob) -> None:
        self.guarded = GuardedProblem(Found(job.problem, job.plugin), load_settings())
        self._problem, self._first = job.problem, job.tests[0]
        self.manifest = job.problem.manifest if isinstance(job.problem, ProgramProblem) else None

    @property
    def compares_tokens(self) -> bool:
        """Whether the other judges' own comparison, minding case, gives our verdicts."""
        plain = (Tokens(), Comparison(), Comparison(spaces="ignore"))
        checker = self._problem.checker
        return not self._problem.can("check") and (checker in plain or type(checker) is Cutoff)

    def validators(self) -> list[bytes]:
        if self.manifest:
            return [self._compiled(part) for part in self.manifest.validators]
        return [self.plugin] if self.guarded.validates else []

    def checker(self) -> bytes:
        if not self.manifest:
            return self.plugin
        if self.manifest.checker:
            return self._compiled(self.manifest.checker)
        bare = Problem[str]()
        bare.format, bare.checker = PlainText(), self._problem.checker
        return archive(Plugged(bare), kit_files() | module_files(Comparison.__module__))

    @cached_property
    def plugin(self) -> bytes:
        """A Python problem, which plays every role."""
        problem, files = self._problem, kit_files()
        with plugin_call(self.guarded.plugin, "export", _PATIENCE_SECONDS):
            packages = _packages(problem)
            for name in packages:
                files |= module_files(name, problem.folder)
            hook = next(_hook_modules(problem, packages), None)
        try:
            return archive(Plugged((hook, problem.id) if hook else problem), files)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise RequestError(
                tr(
                    f"{problem.id} cannot be packed ({error}). Define its class in the package "
                    "whose judge_problems hook returns it.",
                    f"{problem.id} 문제를 묶을 수 없습니다({error}). 문제 클래스를 그것을 반환하는 "
                    "judge_problems 훅과 같은 패키지에 정의하세요.",
                )
            ) from None

    def rehearse(self, roles: list[str]) -> list[str]:
        """Warn if a Python problem fails with nothing but its archive and the standard library."""
        case, answer = contents(self._first)
        for role in () if self.manifest else roles:
            with tempfile.TemporaryDirectory(prefix="judge-export-") as folder:
                program = write_file(Path(folder, "program.pyz"), self.plugin)
                args = map(str, (program, role, self._first.input, self._first.answer, "."))
                done = subprocess.run(
                    [sys.executable, "-I", "-S", *args],
                    input=answer if role == "output" else case,
                    cwd=folder,
                    capture_output=True,
                )
            if done.returncode not in (0, KATTIS_ACCEPTED):
                said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                warning = tr(
                    f"The exported programs fail on a bare Python, so the host must provide "
                    f"what they lack: {said}",
                    f"내보낸 프로그램이 기본 파이썬만으로는 실행되지 않습니다. 빠진 것을 채점 "
                    f"서버에 설치해야 합니다: {said}",
                )
                return [warning]
        return []

    def _compiled(self, part: Part) -> bytes:
        with plugin_call(self.guarded.plugin, part.source, _PATIENCE_SECONDS):
            program = Helper(self._problem.folder, part, self._problem.limits).build()
        return archive(_portable(program, part), {})


def contents(test: StoredTest) -> tuple[bytes, bytes]:
    """An exported test's input and answer."""
    assert test.answer
    return test.input.read_bytes(), test.answer.read_bytes()


def _packages(problem: Problem[Any]) -> list[str]:
    """The top-level packages that define the problem, other than ours and Python's."""
    parts = (*type(problem).__mro__, problem.format, problem.checker)
    tops = dict.fromkeys(str(getattr(part, "__module__", "judge")).split(".")[0] for part in parts)
    return [top for top in tops if top != "judge" and top not in sys.stdlib_module_names]


def _hook_modules(problem: Problem[Any], packages: list[str]) -> Iterator[str]:
    for name, module in list(sys.modules.items()):
        if name.split(".")[0] in packages:
            hook = getattr(module, "judge_problems", list)
            if any(each.id == problem.id for each in hook() or ()):
                yield name


def _portable(program: Program, part: Part) -> Compiled:
    """The recipe that built here, with each tool called by its name."""
    recipe = program.recipe
    values: dict[str, object] = {tool.name: tool.name for tool in program.language.tools}
    values |= {"python3": "{python}", "source": recipe.file, "program": "main"}
    values |= {"memory_mb": MEMORY_MB, "stack_mb": _STACK_MB, "stack_kb": _STACK_MB << 10}
    running = values | {"source": f"{{folder}}/{recipe.file}", "program": "{folder}/main"}
    own = {"-idirafter", *map(str, recipe.readable)}
    build = [w for w in recipe.build if w not in own and not w.startswith(_FLAGS_FOR_THIS_MACHINE)]
    texts = {**recipe.files, recipe.file: recipe.text}
    return Compiled(
        {**program.extra_files, **{name: text.encode() for name, text in texts.items()}},
        fill_all(build, values),
        fill_all(recipe.run, running),
        {name: fill(value, values) for name, value in recipe.build_env.items()},
        {name: fill(value, running) for name, value in recipe.run_env.items()},
        part.args,
        part.convention,
        part.final_newline,
    )
