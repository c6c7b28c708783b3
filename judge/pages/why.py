"""The page of ``why``: what was found, and the two runs step by step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from judge.pages.diagnoses import findings
from judge.pages.html import render_page
from judge.pages.inert import inert
from judge.pages.labels import VERDICT_NAMES
from judge.pages.statements import panel_data, player

if TYPE_CHECKING:
    from judge.api.results import WhyResult


def why_player(result: WhyResult) -> dict[str, Any] | None:
    """It opens at the step that goes wrong."""
    recording, start = result.recording, 0
    if recording and (at := result.divergence or result.command):
        start = sum(frame.step < at.step for frame in recording.frames)
    return player(recording, start) | {"left_out": ""} if recording else None


def why_page(result: WhyResult) -> str:
    found = findings(result)
    return render_page(
        "why.html",
        title=result.title,
        result=result,
        verdict=VERDICT_NAMES[result.verdict],
        findings=[(each, [panel_data(panel, set()) for panel in each.panels]) for each in found],
        source=inert(result.source.text).removesuffix("\n").expandtabs(4).split("\n"),
        blamed={line for each in found for line in each.lines},
        player=why_player(result),
    )
