"""Running a compiler, confined, and telling the user's faults from the toolchain's."""

import errno
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from judge.building.cache import cached_folder, digest
from judge.building.plugged import ask, expect
from judge.building.program import EXECUTABLE, search_path
from judge.building.recipes import Rules, first_recipe, self_test_source
from judge.building.remedies import remedy
from judge.building.speedup import ready_speedup, refuse_speedup, start_speedup
from judge.building.templates import fill, fill_all
from judge.building.toolchain import PLATFORM, Toolchain
from judge.errors import JudgeError
from judge.kit.language import Cause, Language, Recipe
from judge.sandbox.api import Budget, Command, Exceeded, Outcome, Runner
from judge.settings import Settings
from judge.text import Text, joined, tr

COMPILE_SECONDS = 30
COMPILE_MEMORY_MB = 1536
COMPILE_FILE_MB = 1024

_MAX_REPAIRS = 6
_DISK_FULL = r"No space left on device|not enough space on the disk"
_SUSPECT = r"No such file|file not found|Permission denied|cannot execute|can't find crate"
_CRASHED = (
    rf"{_DISK_FULL}|internal compiler error|signal terminated program|terminated with signal"
    r"|failed due to signal|unexpectedly panicked|exception has occurred in the compiler"
    r"|out of memory allocating|virtual memory exhausted|Input/output error"
)
# Through these, compilers find the platform's SDK and linker.
_PASSED_VARIABLES = (
    *("DEVELOPER_DIR", "SDKROOT", "INCLUDE", "LIB", "LIBPATH", "VCINSTALLDIR"),
    *("ProgramData", "ProgramFiles", "ProgramFiles(x86)"),
)

WarmBuild = Callable[["Compiler", Recipe], Mapping[str, bytes] | None]
"""The files that a resident compiler makes of a recipe, if there is one and it succeeds."""


class NotBuilt(Exception):
    """The compiler refused a recipe, and every repair of it."""

    def __init__(self, message: str, line: int | None, output: str) -> None:
        super().__init__(message)
        self.message, self.line, self.output = message, line, output


@dataclass(frozen=True)
class Compiler:
    language: Language
    tools: Toolchain
    runner: Runner
    settings: Settings
    folder: Path
    extra_files: Mapping[str, bytes]
    warm: WarmBuild | None = None

    def build(self, recipe: Recipe) -> Recipe:
        """Leave a program in the folder, and return the recipe that made it."""
        outcome = self._attempt(recipe)
        if outcome is not None and outcome.exceeded:
            self._prove_toolchain()
            raise NotBuilt(self._over_limit(outcome.exceeded), None, _printed(outcome))
        if outcome is None:
            self._start_speedup(recipe)
            return recipe
        output = _printed(outcome)
        if repaired := self._repair(recipe, output, iter(range(_MAX_REPAIRS))):
            self._start_speedup(recipe)
            return repaired
        cause = self._explain(recipe, output)
        crashed = _was_killed(outcome.exit_code) or _says(_CRASHED, output, recipe)
        if crashed or cause.line is None or _says(_SUSPECT, output, recipe):
            self._prove_toolchain()
        else:  # It looks like the user's, which is believed of a toolchain that has ever passed.
            key = digest(self.tools.identity, self.language.self_test)
            cached_folder("proofs", key, lambda _: self._prove_toolchain())
        if crashed:
            raise self._fault(Text("crashed", "실행 중에 비정상 종료되었습니다"), outcome)
        self._start_speedup(recipe)
        raise NotBuilt(cause.message, cause.line, output)

    def _start_speedup(self, recipe: Recipe) -> None:
        if recipe.speedup:
            command = self.command(recipe, recipe.speedup.build, {})
            start_speedup(recipe.speedup, self.tools, command, self.settings)

    def _repair(self, recipe: Recipe, output: str, tries: Iterator[int]) -> Recipe | None:
        repair = self.language.repair
        if repair is None:
            return None
        others = ask(self.language, list, lambda: list(repair(recipe, output)))
        for other, _ in zip(others, tries, strict=False):
            outcome = self._attempt(expect(self.language, Recipe, other))
            if outcome is None:
                return other
            if outcome.exceeded:
                return None
            if repaired := self._repair(other, _printed(outcome), tries):
                return repaired
        return None

    def _attempt(self, recipe: Recipe) -> Outcome | None:
        """Compile once, from a clean folder. None is success."""
        self._lay_out(recipe)
        if not recipe.build:
            return None
        if made := self.warm and self.warm(self, recipe):
            self._write(made)
            return None
        command = self.command(recipe, recipe.build, {"folder": self.folder})
        speedup = recipe.speedup
        ready = speedup and ready_speedup(speedup, self.tools)
        if speedup and ready:
            flags = fill_all(speedup.flags, {"speedup": ready})
            argv = (command.argv[0], *flags, *command.argv[1:])
            command = replace(command, argv=argv, readable=(*command.readable, ready))
        (self.folder / ".tmp").mkdir()
        outcome = self.runner.run(command)
        shutil.rmtree(self.folder / ".tmp", ignore_errors=True)
        if outcome.exit_code == 0 and not outcome.exceeded:
            return None
        output = _printed(outcome)
        if _says("File size limit exceeded", output, recipe):  # Of its assembler or linker.
            outcome = replace(outcome, exceeded=Exceeded.OUTPUT)
        # MinGW's linker says the same of a path that it cannot read.
        if _says(_DISK_FULL, output, recipe) and shutil.disk_usage(self.folder).free < 1 << 30:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if _says("Disk quota exceeded", output, recipe):
            raise OSError(errno.EDQUOT, os.strerror(errno.EDQUOT))
        if not speedup or not ready:
            return outcome
        # Some compilers hang on what they cannot load, or die without a word.
        if re.search(speedup.complaint, output) or self._explain(recipe, output).line is None:
            outcome_without = self._attempt(replace(recipe, speedup=None))
            if outcome_without is None:
                refuse_speedup(ready)
            return outcome_without
        return outcome

    def _lay_out(self, recipe: Recipe) -> None:
        for path in self.folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        self._write(self.files(recipe))

    def files(self, recipe: Recipe) -> dict[str, bytes]:
        texts = {**recipe.files, recipe.file: recipe.text}
        own = {name: text.encode(errors="replace") for name, text in texts.items()}
        return {**self.extra_files, **own}

    def _write(self, files: Mapping[str, bytes]) -> None:
        for name, data in files.items():
            # As bytes, since the judge's own locale may have no spelling for a Korean class name.
            path = self.folder / (name if PLATFORM == "windows" else os.fsdecode(name.encode()))
            if Path(name).is_absolute() or ".." in Path(name).parts:
                raise JudgeError(
                    tr(
                        f"{name} is outside the build folder.",
                        f"{name}: 빌드 폴더 밖의 경로입니다.",
                    )
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)

    def command(
        self, recipe: Recipe, template: tuple[str, ...], more: Mapping[str, object]
    ) -> Command:
        values = {**self.tools.programs, "source": recipe.file, "program": EXECUTABLE, **more}
        env = {name: os.environ[name] for name in _PASSED_VARIABLES if name in os.environ}
        env["PATH"] = search_path(self.tools)
        if more and PLATFORM != "windows":  # There, the runner's own have a path that is plain.
            env |= dict.fromkeys(("HOME", "TMPDIR", "TMP", "TEMP"), str(self.folder / ".tmp"))
        return Command(
            argv=fill_all(template, values),
            budget=Budget(
                cpu_seconds=self._seconds,
                memory_mb=COMPILE_MEMORY_MB,
                wall_seconds=2 * self._seconds,
                output_bytes=COMPILE_FILE_MB << 20,
                stack_mb=64,
                processes=128,
            ),
            readable=(*self.tools.readable, *recipe.readable),
            folder=self.folder,
            env=env | {name: fill(value, values) for name, value in recipe.build_env.items()},
        )

    @property
    def _seconds(self) -> float:
        return COMPILE_SECONDS * max(1.0, self.settings.time_scale)

    def _over_limit(self, exceeded: Exceeded) -> str:
        if exceeded in (Exceeded.CPU, Exceeded.WALL):
            limit = Text(f"{self._seconds:g} seconds", f"{self._seconds:g}초")
        elif exceeded is Exceeded.MEMORY:
            limit = Text(f"{COMPILE_MEMORY_MB} MB of memory", f"메모리 {COMPILE_MEMORY_MB} MB")
        elif exceeded is Exceeded.OUTPUT:
            limit = Text(f"{COMPILE_FILE_MB} MB of output", f"출력 {COMPILE_FILE_MB} MB")
        else:
            limit = Text("processes", "프로세스 수")
        return tr(
            f"The compiler was stopped at its limit of {limit.en}. Look for a huge array with "
            "initial values, or an include or a template that never ends.",
            f"컴파일러가 제한({limit.ko})을 넘어 중단되었습니다. 초깃값이 있는 아주 큰 배열이나 "
            "끝나지 않는 include, 템플릿이 있는지 확인하세요.",
        )

    def _explain(self, recipe: Recipe, output: str) -> Cause:
        explain = self.language.explain_build
        if explain and (cause := ask(self.language, Cause | None, explain, recipe, output)):
            return cause
        place = rf"(?m)^(?:\./)?{re.escape(recipe.file)}:(\d+)(?::\d+)?: *"
        for pattern in (place + r"(?:fatal )?error: *(.+)", place + r"(?!warning|note)(\S.*)"):
            if found := re.search(pattern, output):
                return Cause(found[2], int(found[1]))
        first = output.strip().partition("\n")[0]
        return Cause(first or tr("The compiler failed.", "컴파일에 실패했습니다."))

    def _prove_toolchain(self) -> None:
        """The user is at fault only if a program known to be good does compile."""
        recipe = first_recipe(self_test_source(self.language), self.language, self.tools, Rules())
        outcome = self._attempt(recipe)
        if outcome is None or self._repair(recipe, _printed(outcome), iter(range(_MAX_REPAIRS))):
            return
        name = self.language.name
        failed = Text(
            f"cannot build even a correct {name} program",
            f"올바른 {name} 프로그램도 빌드하지 못합니다",
        )
        raise self._fault(failed, outcome)

    def _fault(self, what: Text, outcome: Outcome) -> JudgeError:
        said = _printed(outcome).strip()[:1000] or f"exit code {outcome.exit_code}"
        if outcome.exceeded:
            said = f"limit exceeded: {outcome.exceeded.value}"
        lines = (
            tr(
                f"{self.tools.path} {what.en}. That is the toolchain's fault, not a compile error.",
                f"{self.tools.path}: {what.ko}. 컴파일 에러가 아니라 도구의 문제입니다.",
            ),
            remedy(self.language, self.tools),
            tr(f"It said:\n{said}", f"출력 내용:\n{said}"),
        )
        return JudgeError(joined("\n", lines))


def _was_killed(exit_code: int) -> bool:
    """By a signal, seen directly or through a shell, or by an exception on Windows.

    255 is not among them: Perl and PHP answer a syntax error with it.
    """
    return exit_code not in range(256) or exit_code - 128 in range(1, 32)


def _says(pattern: str, output: str, recipe: Recipe) -> bool:
    """Whether the compiler's own words match, rather than a line of source that it quotes."""
    return any(found not in recipe.text for found in re.findall(pattern, output))


def _printed(outcome: Outcome) -> str:
    printed = outcome.stdout[: 64 << 10] + outcome.stderr
    return printed.decode(errors="replace").replace("\r\n", "\n")
