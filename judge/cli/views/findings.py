"""The lines of ``judge problem verify``."""

from rich.text import Text

from judge.authoring.verifying.contract import Finding
from judge.cli.views.terminal import text

_MARKS = {
    "ok": ("✓", "green"),
    "note": ("!", "yellow"),
    "skipped": ("-", "dim"),
    "failed": ("✗", "red"),
}


def finding_line(finding: Finding) -> Text:
    mark, style = _MARKS[finding.status]
    return Text.assemble(text(f"  {mark} {finding.check:<11}", style), text(finding.detail))
