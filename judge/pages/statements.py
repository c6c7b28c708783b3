"""The HTML pages of a trace and of a statement, which share their drawing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from judge.pages.boards import Cells, changes, left_out, panel_title
from judge.pages.html import render_page
from judge.pages.labels import facts
from judge.pages.prose import page_prose

if TYPE_CHECKING:
    from judge.api.results import Panel, Recording, Statement


def trace_page(recording: Recording) -> str:
    return render_page("trace.html", title=recording.title, player=player(recording))


def statement_page(statement: Statement) -> str:
    pieces = [
        {"html": page_prose(piece)}
        if isinstance(piece, str)
        else {"figure": [panel_data(panel, set()) for panel in piece]}
        for piece in statement.pieces
    ]
    return render_page(
        "statement.html",
        title=str(statement.problem.title),
        facts=facts(statement),
        pieces=pieces,
        bounds=statement.bounds,
        samples=statement.samples,
        player=statement.worked and player(statement.worked),
    )


def player(recording: Recording, start: int = 0) -> dict[str, Any]:
    frames = [
        {
            "step": frame.step,
            "caption": frame.caption,
            "values": frame.values,
            "panels": list(map(panel_data, frame.panels, changes(frame, before))),
        }
        for frame, before in zip(recording.frames, (None, *recording.frames), strict=False)
    ]
    return {
        "data": {"frames": frames, "steps": recording.steps, "start": start},
        "left_out": left_out(recording),
        "input": recording.input,
        "answer": recording.answer,
    }


def panel_data(panel: Panel, changed: Cells) -> dict[str, Any]:
    rows = [
        [
            look and [look.text, look.tone.value, *([1] if (r, c) in changed else [])]
            for c, look in enumerate(row)
        ]
        for r, row in enumerate(panel.cells)
    ]
    first = None if panel.base is None else [start + panel.base for start in panel.origin]
    return {"title": panel_title(panel), "first": first, "rows": rows}
