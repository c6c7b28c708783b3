"""Taking problems from other judges, and giving them to others."""

from pathlib import Path

from judge.authoring.locking import named_problems
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.interchange.exporting import ExportedProblem, export_problem
from judge.interchange.importing.problems import ImportedProblem, ImportOptions, import_problems
from judge.json_values import Rows
from judge.text import plural, tr


def import_from(engine: Engine, path: Path, options: ImportOptions) -> Rows[ImportedProblem]:
    return Rows(import_problems(path, engine.registry, engine.settings, options, engine.progress))


def export_to(engine: Engine, name: str, format: str, folder: Path) -> ExportedProblem:
    if (count := len(named := named_problems(engine, name))) != 1:
        raise RequestError(
            tr(
                f"{name} holds {plural(count, 'problem')}. Name one by its id.",
                f"{name}에는 문제가 {count}개 있습니다. 하나를 id로 지정하세요.",
            )
        )
    return export_problem(named[0], engine.registry, format, folder, engine.progress)
