"""Writing the folder from which ``judge problem import`` reads a Kattis export back."""

import json
from dataclasses import asdict, replace
from pathlib import Path, PurePosixPath

from judge.files import write_file
from judge.interchange.kattis.originals import FOLDER, INDEX, VERSION, seals
from judge.interchange.portable.programs import PortablePrograms
from judge.interchange.portable.standalone import launcher
from judge.interchange.reading.draft import Table
from judge.interchange.reading.tree import Tree
from judge.kit import ExportJob
from judge.programs.helper import read_files
from judge.programs.manifest import Manifest, Part

_START = "from launcher import start\n\nstart({role!r})\n"


def write_originals(job: ExportJob, portable: PortablePrograms) -> None:
    """Comes last, since it seals the rest of the package."""
    package = job.folder.resolve()
    folder, limits = job.folder / FOLDER, job.problem.limits
    for locale, statement in job.statements.items():
        write_file(folder / "statement" / f"statement.{locale}.md", statement)
    if portable.manifest:
        manifest = _programs(portable.manifest, job.problem.folder, folder)
    else:
        manifest = _python(portable, folder)
    manifest["limits"] = asdict(replace(limits, language_seconds=dict(limits.language_seconds)))
    sealed = seals(Tree(package), package)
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


def _python(portable: PortablePrograms, folder: Path) -> Table:
    """The problem's code becomes programs, so the importer runs it confined, not as a plugin."""

    def program(role: str, place: str) -> Table:
        files = {
            "launcher.py": Path(launcher.__file__).read_bytes(),
            "program.pyz": portable.plugin,
        }
        for name, content in {**files, "main.py": _START.format(role=role).encode()}.items():
            write_file(folder / place / name, content)
        return {"source": f"{place}/main.py", "files": [f"{place}/{name}" for name in files]}

    table: Table = {}
    if portable.guarded.validates:
        table["validators"] = [program("input", "validators") | {"convention": "kattis"}]
    if portable.guarded.problem.can("solve"):
        table["reference"] = program("solve", "reference")
    if not portable.compares_tokens:
        table["checker"] = program("output", "judging") | {"convention": "kattis"}
    return table
