"""The HTML pages of a trace, a statement and a lesson, which share their drawing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from judge.pages.boards import Cells, changes, left_out, panel_title
from judge.pages.html import render_page
from judge.pages.labels import facts
from judge.pages.prose import page_prose

if TYPE_CHECKING:
    from judge.api.results import Figure, Panel, Prose, Recording, Statement


def trace_page(recording: Recording) -> str:
    return render_page("trace.html", title=recording.title, player=player(recording))


def statement_page(statement: Statement) -> str:
    images = statement.images
    return render_page(
        "statement.html",
        title=str(statement.problem.title),
        facts=facts(statement),
        pieces=pieces_data(statement.pieces, images),
        notes={name: pieces_data(note, images) for name, note in statement.notes.items()},
        bounds=statement.bounds,
        samples=statement.samples,
        player=statement.worked and player(statement.worked),
    )


def reading_page(title: str, prose: Prose, code: str | None = None) -> str:
    """A lesson, or an explanation with its model solution."""
    pieces = pieces_data(prose.pieces, prose.images)
    return render_page("reading.html", title=title, pieces=pieces, code=code)


def pieces_data(pieces: Iterable[str | Figure], images: Mapping[str, str]) -> list[dict[str, Any]]:
    return [
        {"html": page_prose(piece, images)}
        if isinstance(piece, str)
        else {"figure": [panel_data(panel, set()) for panel in piece]}
        for piece in pieces
    ]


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
