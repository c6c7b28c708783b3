"""The HTML pages of a trace and of a statement, which share their drawing."""

from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from judge.cli.views.boards import Cells, changes, left_out, panel_title
from judge.cli.views.statements import facts
from judge.grading.lock import Fixed
from judge.kit import Problem
from judge.kit.figures import split_statement
from judge.kit.trace import Panel
from judge.pages.html import render_page
from judge.solving.tracing import Recording


def trace_page(problem: Problem[Any], recording: Recording) -> str:
    return render_page("trace.html", title=str(problem.title), player=_player(recording))


def statement_page(
    problem: Problem[Any], markdown: str, samples: Sequence[Fixed], worked: Recording | None
) -> str:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    pieces = [
        {"html": Markup(parser.render(piece))}
        if isinstance(piece, str)
        else {"figure": [_panel(panel, set()) for panel in piece]}
        for piece in split_statement(markdown)
    ]
    return render_page(
        "statement.html",
        title=str(problem.title),
        facts=facts(problem),
        pieces=pieces,
        bounds=problem.format.bounds(),
        samples=samples,
        player=_player(worked) if worked and worked.frames else None,
    )


def _player(recording: Recording) -> dict[str, Any]:
    frames = [
        {
            "step": frame.step,
            "caption": frame.caption,
            "values": frame.values,
            "panels": list(map(_panel, frame.panels, changes(frame, before))),
        }
        for frame, before in zip(recording.frames, (None, *recording.frames), strict=False)
    ]
    return {
        "data": {"frames": frames, "steps": recording.steps},
        "left_out": left_out(recording),
        "input": recording.input,
        "answer": recording.answer,
    }


def _panel(panel: Panel, changed: Cells) -> dict[str, Any]:
    rows = [
        [
            look and [look.text, look.tone.value, *([1] if (r, c) in changed else [])]
            for c, look in enumerate(row)
        ]
        for r, row in enumerate(panel.cells)
    ]
    first = None if panel.base is None else [start + panel.base for start in panel.origin]
    return {"title": panel_title(panel), "first": first, "rows": rows}
