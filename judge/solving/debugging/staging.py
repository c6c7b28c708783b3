"""A build for debugging, copied to a folder that stays the same for one file of the user's."""

import shutil
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from judge.building.build import rebuild
from judge.building.cache import cached_folder, digest
from judge.building.plugged import ask
from judge.building.program import search_path
from judge.errors import JudgeError, RequestError
from judge.grading.grader import Grader
from judge.kit import Debugger, DebugTarget
from judge.text import tr

_INPUT = "judge.in"  # which is also where Java's hook on files looks


def stage(grader: Grader, path: Path, data: bytes) -> tuple[DebugTarget, Debugger] | None:
    """From the program as it was judged, so whatever was forgiven there is forgiven here."""
    program, language = grader.program, grader.program.language
    if not (debug := language.debug):
        return None
    folder = _folder_for(path)
    command = replace(program, folder=folder).command(1, grader.limits.memory_mb)
    beside = partial(shutil.which, path=search_path(program.tools))
    target = DebugTarget(
        path=path,
        text=program.source.text,
        folder=folder,
        input=folder / _INPUT,
        run=tuple(command.argv),
        # gdb would ask the servers named there for debugging information.
        env={**command.env, "DEBUGINFOD_URLS": ""},
        stack_mb=command.budget.stack_mb or grader.limits.memory_mb,
        find=lambda name: beside(name) or shutil.which(name),
    )
    for recipe, debugger in ask(language, list, lambda: list(debug(program.recipe, target))):
        if built := rebuild(program, recipe, grader.runner):
            _copy(built.folder, folder)
            target.input.write_bytes(data)
            return target, debugger
    raise JudgeError(
        tr(
            f"{path.name} compiles, but the judge could not build it for debugging.",
            f"{path.name}: 컴파일은 되지만 디버깅용으로 빌드하지 못했습니다.",
        )
    )


def _folder_for(path: Path) -> Path:
    key = digest(str(path))
    folder = cached_folder("debug", key, lambda _: None)
    if sys.platform == "win32":
        from judge.sandbox.api import is_plain
        from judge.sandbox.windows.paths import scratch_root

        if not is_plain(str(folder)):
            folder = Path(scratch_root(), f"judge-debug-{key}")
    return folder / "build"


def _copy(built: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    try:
        shutil.copytree(built, folder, dirs_exist_ok=True)
    except shutil.Error as error:  # Windows lets nobody replace a program that is running.
        cause = error.args[0][0][2]
        raise RequestError(
            tr(
                f"Cannot write to {folder}. If this file is still being debugged, end that first. "
                f"({cause})",
                f"{folder}에 쓸 수 없습니다. 이 파일을 아직 디버깅 중이라면 먼저 끝내세요. "
                f"({cause})",
            ),
            "bad-file",
        ) from None
