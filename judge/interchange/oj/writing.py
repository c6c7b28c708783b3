"""A test folder for ``oj test``, which refuses any file in it that is not a test."""

import shlex
from pathlib import Path

from judge.files import write_file
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.suite import Suite
from judge.interchange.material import cases, statements
from judge.interchange.portable_programs import Workers, rehearse

_EXTRAS = "problem"
_CHECKER = f"{_EXTRAS}/checker.pyz"


def write_folder(guarded: GuardedProblem, suite: Suite, folder: Path) -> list[str]:
    """Returns warnings."""
    for case in cases(guarded, suite):
        write_file(folder / f"{case.name}.in", case.input)
        write_file(folder / f"{case.name}.out", case.answer)
    for locale, statement in statements(guarded).items():
        text = f"# {statement.title}\n\n{statement.markdown}"
        write_file(folder / _EXTRAS / f"statement.{locale}.md", text)
    about = (
        f"From the folder above, with ./a.out for your solution:\n\n    {command(guarded, Path())}"
    )
    write_file(folder / _EXTRAS / "README.md", about + "\n")
    workers = Workers(guarded)
    if workers.compares_tokens:
        return []
    write_file(folder / _CHECKER, workers.checker())
    first = next(cases(guarded, suite))
    return (
        [] if workers.manifest else rehearse(workers.plugin, first.input, first.answer, ["output"])
    )


def command(guarded: GuardedProblem, folder: Path) -> str:
    """The call that gives our verdicts, within the base limits."""
    limits = guarded.problem.limits
    words = ["oj", "test", "-d", folder.as_posix()]
    words += ["-t", f"{limits.seconds:g}", "--mle", str(limits.memory_mb)]
    if Workers(guarded).compares_tokens:
        words += ["-N"]
    else:
        words += ["--judge-command", shlex.join(["python3", (folder / _CHECKER).as_posix()])]
    return shlex.join([*words, "-c", "./a.out"])
