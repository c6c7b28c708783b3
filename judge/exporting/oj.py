"""A test folder for ``oj test``, which refuses any file in it that is not a test."""

import shlex
from pathlib import Path

from judge.exporting.material import cases, statements
from judge.exporting.workers import Workers, rehearse
from judge.files import write_file
from judge.grading.oracle import Oracle
from judge.grading.suite import Suite

_EXTRAS = "problem"
_CHECKER = f"{_EXTRAS}/checker.pyz"


def write_folder(oracle: Oracle, suite: Suite, folder: Path) -> list[str]:
    """Returns warnings."""
    for case in cases(oracle, suite):
        write_file(folder / f"{case.name}.in", case.input)
        write_file(folder / f"{case.name}.out", case.answer)
    for locale, statement in statements(oracle).items():
        text = f"# {statement.title}\n\n{statement.markdown}"
        write_file(folder / _EXTRAS / f"statement.{locale}.md", text)
    about = (
        f"From the folder above, with ./a.out for your solution:\n\n    {command(oracle, Path())}"
    )
    write_file(folder / _EXTRAS / "README.md", about + "\n")
    workers = Workers(oracle)
    if workers.compares_tokens:
        return []
    write_file(folder / _CHECKER, workers.checker())
    first = next(cases(oracle, suite))
    return (
        [] if workers.manifest else rehearse(workers.plugin, first.input, first.answer, ["output"])
    )


def command(oracle: Oracle, folder: Path) -> str:
    """The call that gives our verdicts, within the base limits."""
    limits = oracle.problem.limits
    words = ["oj", "test", "-d", folder.as_posix()]
    words += ["-t", f"{limits.seconds:g}", "--mle", str(limits.memory_mb)]
    if Workers(oracle).compares_tokens:
        words += ["-N"]
    else:
        words += ["--judge-command", shlex.join(["python3", (folder / _CHECKER).as_posix()])]
    return shlex.join([*words, "-c", "./a.out"])
