"""What ``judge run`` shows: the verdict, and all that was printed."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from judge.cli import output
from judge.cli.views.terminal import console, text
from judge.cli.views.verdicts import evidence, headline, result_table, stream
from judge.pages.inert import inert
from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import RunResult

_SURE_TO_FIT_LINES = 5
_STOPPED_LINES = 200


def show_run(report: RunResult, *, listed: bool, success: str | None) -> None:
    """`success` is what a pass is called, where it is less than accepted."""
    output.show(headline(report, report.language_name, success=success))
    if listed and report.results:
        output.show("", result_table(report.results))
    results = {result.test: result for result in report.results}
    failure = report.failure
    for each in report.printed:
        verdict, compared = results[each.test].verdict, failure and failure.test == each.test
        name = f" ({results[each.test].title})" if report.tests_total > 1 else ""
        stopped = verdict in ("TLE", "MLE", "OLE")
        if compared:
            wanted = not _fits(each.stdout)
        else:  # A right output is no news, unless it is the only one.
            wanted = report.tests_total == 1 or verdict not in ("AC", None)
        if wanted:
            _show_stream(tr("Output", "출력") + name, each.stdout, stopped)
        if each.stderr.strip():
            _show_stream(f"stderr{name}", each.stderr, stopped)
    if failure:  # Last, so that it is on the screen however much was printed.
        shown = replace(failure, stderr="") if report.printed else failure
        output.show(*evidence(shown, report.source.text, report.source.name))
    elif success and not report.unchecked:
        advice = tr("For a verdict on the full tests, use:", "전체 테스트로 채점하려면:")
        output.say(f"\n  {advice}  judge submit", "dim")


def _fits(content: str) -> bool:
    """Whether the evidence shows it whole."""
    lines = content.removesuffix("\n").split("\n", _SURE_TO_FIT_LINES)
    return len(lines) <= _SURE_TO_FIT_LINES and max(map(len, lines)) < console().width // 2


def _show_stream(title: str, content: str, stopped: bool) -> None:
    if stopped or not content:  # An endless loop's output is not worth reading to the end.
        output.show(*stream(title, content, _STOPPED_LINES))
    else:
        output.show("", text(title, "bold"))
        print(inert(content.replace("\r\n", "\n")).removesuffix("\n"))
