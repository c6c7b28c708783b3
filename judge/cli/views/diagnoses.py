"""Where a solution goes wrong, under the failure that shows it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.text import Text

from judge.cli.views.boards import figure_lines
from judge.cli.views.terminal import console, text
from judge.cli.views.verdicts import banner, evidence, indented
from judge.pages.diagnoses import Finding, findings
from judge.pages.excerpts import excerpt
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import WhyResult


def diagnosis(result: WhyResult) -> Iterator[RenderableType]:
    success = tr("No failure found", "틀리는 입력을 찾지 못했습니다")
    yield banner(result.verdict, result.problem, result.language_name, success=success)
    if result.failure:
        yield from evidence(result.failure, result.source.text, result.source.name)
    for finding in findings(result):
        yield Text()
        yield indented(Group(*_parts(finding, result.source.text.split("\n"))))


def _parts(finding: Finding, source: list[str]) -> Iterator[RenderableType]:
    width = max(20, console().width - 2)
    if finding.headline:
        yield text(finding.headline, "bold")
    if finding.panels:
        yield from (Text(), *figure_lines(finding.panels, width), Text())
    if finding.blame:
        yield text(finding.blame)
    for line in finding.lines:
        code = excerpt(source[line - 1].strip(), width - 8, 1, style="bold")
        yield Text.assemble(text(f"{line:4} │ ", "dim"), code)
    yield from map(text, finding.notes)
    if finding.grounds:
        yield text(finding.grounds, "dim")
