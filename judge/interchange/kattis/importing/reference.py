"""Choosing which of a Kattis package's submissions answers the inputs that it does not store."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from judge.interchange.kattis.importing.programs import (
    LARGEST_FILE,
    Unbuildable,
    add_program,
    programs_in,
)
from judge.interchange.reading.draft import Draft, Table

# DOMjudge's way for a submission to say that its folder does not give its verdict.
_OWN_VERDICT = b"@EXPECTED_RESULTS@"
_GLOB_MARKS = {"*": "[^/]*", "{": "(?:", ",": "|", "}": ")"}


def read_reference(draft: Draft, folder: Path, constants: Mapping[str, str]) -> None:
    submissions = folder / "submissions"
    rules = draft.tree.settings(submissions / "submissions.yaml")
    accepted = programs_in(draft, submissions / "accepted")
    # Compiled languages first: the reference answers every candidate while shrinking.
    for path in sorted(accepted, key=lambda path: path.suffix not in (".cpp", ".cc", ".c")):
        if _is_right(draft, path, rules):
            with suppress(Unbuildable):
                draft.manifest["reference"] = add_program(draft, path, "solutions", constants)
                return


def _is_right(draft: Draft, path: Path, rules: Table) -> bool:
    """Lying in accepted/ is not enough: the package may allow it another verdict."""
    name = PurePosixPath("accepted", path.name)
    for glob, rule in rules.items():
        if isinstance(rule, dict) and _matches(str(glob), name):
            groups = [each for each in rule.values() if isinstance(each, dict)]
            permitted = (each.get("permitted", ["AC"]) for each in (rule, *groups))
            if "entrypoint" in rule or any(verdicts != ["AC"] for verdicts in permitted):
                return False
    return not (path.is_file() and _OWN_VERDICT in draft.tree.read(path, LARGEST_FILE))


def _matches(glob: str, name: PurePosixPath) -> bool:
    pattern = "".join(_GLOB_MARKS.get(mark, re.escape(mark)) for mark in glob.rstrip("/"))
    try:
        return any(re.fullmatch(pattern, str(each)) for each in (name, name.parent))
    except re.error:
        return True  # Its braces do not pair up, so it may be meant for any submission.
