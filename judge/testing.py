"""The judge's contract checks, for a pack's own tests. They fail by raising `AssertionError`."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.api import Judge, JudgeError, RequestError
from judge.authoring.locking import named_problems
from judge.authoring.verifying.contract import Finding
from judge.building.selection import find_language
from judge.diagnosis.self_test import self_test
from judge.engine.engine import Engine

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
    name = problem if isinstance(problem, str) else str(Path(problem).absolute())
    try:
        with Judge() as judge, judge._request() as request:
            verified = judge.verify_problems(name, deep=deep, vectors=list(vectors))
            faults = request.ask(_problem_clashes, name)
    except (JudgeError, RequestError) as error:
        raise AssertionError(str(error)) from None
    findings = [finding for each in verified for finding in each.findings]
    # A pack that does not ask the kit for extremes is not held to them, even by `strict`.
    findings = [each for each in findings if (each.check, each.status) != ("extremes", "note")]
    passing = ("ok",) if strict else ("ok", "note", "skipped")
    # A problem whose text is yet to be written judges no worse for it.
    held = (each for each in findings if (each.check, each.status) != ("display", "note"))
    faults += [f"{each.check}: {each.detail}" for each in held if each.status not in passing]
    if faults or not findings:
        raise AssertionError("\n".join([name, *faults]))
    return findings


def check_language(language: str) -> None:
    """Build and run a language's ``self_test``, confined, as ``judge doctor`` does."""
    __tracebackhide__ = True
    try:
        with Judge() as judge, judge._request() as request:
            faults = request.ask(_language_faults, language)
    except (JudgeError, RequestError) as error:
        raise AssertionError(str(error)) from None
    if faults:
        raise AssertionError("\n".join([language, *faults]))


def _problem_clashes(engine: Engine, name: str) -> list[str]:
    problems = named_problems(engine, name)
    return _clashes(engine, *(n for each in problems for n in (each.id, *each.problem.aliases)))


def _language_faults(engine: Engine, name: str) -> list[str]:
    found = find_language(name, engine.registry.languages())
    status = self_test(found, engine.runner, engine.settings)
    return _clashes(engine, found.id, *found.aliases) + ([] if status.ok else [status.detail])


def _clashes(engine: Engine, *names: str) -> list[str]:
    return [clash for clash in engine.registry.clashes() if any(f"'{n}'" in clash for n in names)]
