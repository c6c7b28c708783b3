"""The plugin for folders that hold a ``problem.toml``. Every command loads it, so it is bare."""

from pathlib import Path

from judge.kit import Problem, hookimpl
from judge.plugins.discovery import MANIFEST_FILE


@hookimpl
def judge_problem_folder(folder: Path) -> Problem[str] | None:
    if not (folder / MANIFEST_FILE).is_file():
        return None
    from judge.programs.manifest import read_manifest
    from judge.programs.problem import ProgramProblem

    return ProgramProblem(folder, read_manifest(folder))
