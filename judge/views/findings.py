"""The lines of ``judge problem verify``."""

from rich.table import Table

from judge.grading.verifying.contract import Finding
from judge.views.terminal import text

_MARKS = {
    "ok": ("✓", "green"),
    "note": ("!", "yellow"),
    "skipped": ("-", "dim"),
    "failed": ("✗", "red"),
}


def finding_line(finding: Finding) -> Table:
    mark, style = _MARKS[finding.status]
    line = Table.grid()
    line.add_column(width=15)
    line.add_column(overflow="fold")
    line.add_row(text(f"  {mark} {finding.check}", style), text(finding.detail))
    return line
