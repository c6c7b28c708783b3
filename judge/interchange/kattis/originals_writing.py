"""Writing the folder from which ``judge problem import`` reads a Kattis export back."""

import json
from dataclasses import asdict, replace
from pathlib import Path, PurePosixPath

from judge.files import write_file
from judge.grading.guarded_problem import GuardedProblem
from judge.interchange.draft import Table
from judge.interchange.kattis.originals_reading import FOLDER, INDEX, VERSION, seals
from judge.interchange.material import statements
from judge.interchange.portable_programs import Workers
from judge.interchange.standalone import launcher
from judge.interchange.tree import Tree
from judge.programs.helper import read_files
from judge.programs.manifest import Manifest, Part

_START = "from launcher import start\n\nstart({role!r})\n"


def write_originals(guarded: GuardedProblem, workers: Workers, package: Path) -> None:
    """Comes last, since it seals the rest of the package."""
    folder, limits = package / FOLDER, guarded.problem.limits
    for locale, statement in statements(guarded).items():
        write_file(folder / "statement" / f"statement.{locale}.md", statement.markdown)
    if workers.manifest:
        manifest = _programs(workers.manifest, guarded.problem.folder, folder)
    else:
        manifest = _python(guarded, workers, folder)
    manifest["limits"] = asdict(replace(limits, language_seconds=dict(limits.language_seconds)))
    sealed = seals(Tree(package.resolve()), package.resolve())
    index = {"judge_export": VERSION, "manifest": manifest, "seals": sealed}
    write_file(folder / INDEX, json.dumps(index, ensure_ascii=False, indent=2) + "\n")


def _programs(manifest: Manifest, source: Path, folder: Path) -> Table:
    def copied(part: Part, place: str) -> Table:
        """With its libraries among its files, since the importer's machine lacks them."""
        main, files = PurePosixPath(part.source).name, read_files(source, part)
        for name, content in {**files, main: (source / part.source).read_bytes()}.items():
            write_file(folder / place / name, content)
        table = {"source": f"{place}/{main}", "files": [f"{place}/{name}" for name in files]}
        return table | {"args": part.args} | ({"language": part.language} if part.language else {})

    table: Table = {
        "validators": [
            copied(part, f"validators/{number}") | {"convention": part.convention}
            for number, part in enumerate(manifest.validators, 1)
        ]
    }
    if manifest.reference:
        table["reference"] = copied(manifest.reference, "reference")
    if checker := manifest.checker:
        calling = {"convention": checker.convention, "final_newline": checker.final_newline}
        table["checker"] = copied(checker, "judging") | calling
    if manifest.compare:
        table["compare"] = {k: v for k, v in asdict(manifest.compare).items() if v is not None}
    return table


def _python(guarded: GuardedProblem, workers: Workers, folder: Path) -> Table:
    """The problem's code becomes programs, so the importer runs it confined, not as a plugin."""

    def program(role: str, place: str) -> Table:
        files = {"launcher.py": Path(launcher.__file__).read_bytes(), "program.pyz": workers.plugin}
        for name, content in {**files, "main.py": _START.format(role=role).encode()}.items():
            write_file(folder / place / name, content)
        return {"source": f"{place}/main.py", "files": [f"{place}/{name}" for name in files]}

    table: Table = {}
    if guarded.validates:
        table["validators"] = [program("input", "validators") | {"convention": "kattis"}]
    if guarded.problem.can("solve"):
        table["reference"] = program("solve", "reference")
    if not workers.compares_tokens:
        table["checker"] = program("output", "judging") | {"convention": "kattis"}
    return table
