"""A test folder for ``oj test``, which refuses any file in it that is not a test."""

import shlex
from pathlib import Path

from judge.files import write_file
from judge.interchange.portable.programs import PortablePrograms, contents
from judge.kit import Exporter, ExportJob, ExportResult, Limits
from judge.text import wordings

_EXTRAS = "problem"
_CHECKER = f"{_EXTRAS}/checker.pyz"


def write(job: ExportJob) -> ExportResult:
    folder, limits, portable = job.folder, job.problem.limits, PortablePrograms(job)
    for test in job.tests:
        for suffix, content in zip((".in", ".out"), contents(test), strict=True):
            write_file(folder / (test.name + suffix), content)
    for locale, statement in job.statements.items():
        title = getattr(wordings(job.problem.title), locale)
        write_file(folder / _EXTRAS / f"statement.{locale}.md", f"# {title}\n\n{statement}")
    checked = not portable.compares_tokens
    about = "From the folder above, with ./a.out for your solution:\n\n    "
    write_file(folder / _EXTRAS / "README.md", f"{about}{_command(limits, Path(), checked)}\n")
    if checked:
        write_file(folder / _CHECKER, portable.checker())
    warnings = portable.rehearse(["output"] if checked else [])
    return ExportResult(command=_command(limits, folder, checked), warnings=warnings)


def _command(limits: Limits, folder: Path, checked: bool) -> str:
    """The call that gives our verdicts, within the base limits."""
    words = ["oj", "test", "-d", folder.as_posix()]
    words += ["-t", f"{limits.seconds:g}", "--mle", str(limits.memory_mb)]
    checker = shlex.join(["python3", (folder / _CHECKER).as_posix()])
    return shlex.join(
        [*words, *(["--judge-command", checker] if checked else ["-N"]), "-c", "./a.out"]
    )


EXPORTER = Exporter("oj", write)
