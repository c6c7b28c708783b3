"""The judge's contract checks, for a pack's own tests. They fail by raising `AssertionError`."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.authoring.locking import contract_for, named_problems
from judge.authoring.verifying.contract import Finding
from judge.building.selection import find_language
from judge.diagnosis.self_test import self_test
from judge.engine.engine import Workbench
from judge.errors import JudgeError, RequestError
from judge.study.exam_rules import refuse_during_exam

__all__ = ["Finding", "check_language", "check_problem"]


def check_problem(
    problem: str | os.PathLike[str],
    *,
    deep: bool = False,
    strict: bool = False,
    vectors: Iterable[str | os.PathLike[str]] = (),
) -> list[Finding]:
    """Run ``judge problem verify`` on a problem, given by name or by folder.

    `deep` and `vectors` are that command's options. With `strict`, a note or a skipped check fails
    too. So does a name that another plugin claims, since the wrong problem might be checked.
    """
    __tracebackhide__ = True
    folders = [Path(folder) for folder in vectors]
    name = problem if isinstance(problem, str) else str(Path(problem).absolute())
    findings: list[Finding] = []
    faults: list[str] = []
    try:
        with Workbench() as bench:
            for guarded in named_problems(bench, name):
                refuse_during_exam(guarded.id, "problem verify")
                faults += _clashes(bench, guarded.id, *guarded.problem.aliases)
                findings += contract_for(bench, guarded, folders).findings(deep=deep)
    except (JudgeError, RequestError) as error:
        raise AssertionError(str(error)) from None
    passing = ("ok",) if strict else ("ok", "note", "skipped")
    faults += [f"{each.check}: {each.detail}" for each in findings if each.status not in passing]
    if faults or not findings:
        raise AssertionError("\n".join([name, *faults]))
    return findings


def check_language(language: str) -> None:
    """Build and run a language's ``self_test``, confined, as ``judge doctor`` does."""
    __tracebackhide__ = True
    try:
        with Workbench() as bench:
            found = find_language(language, bench.registry.languages())
            faults = _clashes(bench, found.id, *found.aliases)
            status = self_test(found, bench.runner, bench.settings)
    except (JudgeError, RequestError) as error:
        raise AssertionError(str(error)) from None
    if faults or not status.ok:
        raise AssertionError("\n".join([language, *faults, status.detail]))


def _clashes(bench: Workbench, *names: str) -> list[str]:
    return [clash for clash in bench.registry.clashes() if any(f"'{n}'" in clash for n in names)]
