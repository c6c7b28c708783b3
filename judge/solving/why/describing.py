"""From what the following found to what a learner reads."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from judge.diagnosis.following.blame import habits, last_writer, writers_until
from judge.diagnosis.following.followers import Follower
from judge.diagnosis.following.lenses import Lens
from judge.diagnosis.following.parting import Parting, is_reliable
from judge.diagnosis.following.printed import PRINTED
from judge.diagnosis.following.series import Index
from judge.diagnosis.following.truth import Run, Truth
from judge.kit.boards import Board, Look, Panel, Tone, snapshot
from judge.kit.trace import Frame
from judge.solving.why.findings import Divergence, Followed
from judge.text import tr

_WINDOW = 14


def variable_name(series: str) -> str | None:
    """As the source has it: ``spread:room[][]`` is ``room``, and ``fish.#`` is its length."""
    if series.startswith(PRINTED):
        return None
    name = re.sub(r"[^\s(,]*:", "", series)
    if name.endswith(".#"):
        return f"len({name.removesuffix('.#')})"
    return re.sub(r"(\[\])+$", "", name)


def followed(followers: Sequence[Follower], failing: Run | None) -> tuple[Followed, ...]:
    """The best variable for each state."""
    best: dict[str, Followed] = {}
    for each in filter(is_reliable, followers):
        name = str(each.walks[0].run.truths[each.state][0].state.name)
        right = any(
            w.run is failing and len(w.hits) > 1 and not w.missed and w.stopped for w in each.walks
        )
        steps = tuple(each.proven)
        best.setdefault(each.state, Followed(variable_name(each.variable), name, steps, right))
    return tuple(best.values())


def divergence(parting: Parting) -> Divergence:
    follower, walk, truth, lens = (
        parting.follower,
        parting.walk,
        parting.truth,
        parting.follower.lens,
    )
    earlier = walk.hits[-1][0] if walk.hits else None
    held, cells = _held(parting)
    cell, place = last_writer(follower, walk, truth, parting.end) or (cells[0], None)
    writers = sorted(habits(follower, truth.step).writers or writers_until(walk, parting.end))
    between = [m for m in walk.run.moments if walk.step < m.frame.step < truth.number]
    before = (
        [_panel(tr("Before", "직전"), earlier, _wanted(lens, earlier), cell)] if earlier else []
    )
    return Divergence(
        step=truth.number,
        step_id=truth.step,
        caption=truth.moment.frame.caption,
        rule=str(truth.moment.step.rule),
        state=str(truth.state.name),
        variable=variable_name(follower.variable),
        reading=_reading(lens),
        before=earlier and _nested(earlier, _wanted(lens, earlier)),
        expected=_nested(truth, _wanted(lens, truth)),
        actual=_nested(truth, held),
        cells=(cell, *(each for each in cells if each != cell)) if cell else (),
        base=truth.state.base,
        line=place and place.line,
        function=place.function if place else writers[0].function if writers else "",
        lines=tuple(sorted({each.line for each in writers})),
        unseen=tuple(each.frame.caption for each in between[-4:]),
        sure=parting.sure,
        panels=(*before, *_pair(lens, truth, held, cell)),
    )


def both_runs(parting: Parting) -> tuple[Frame, ...]:
    """The reference's state beside the solution's, at each step up to the one that differs."""
    lens, walk = parting.follower.lens, parting.walk
    focus = _held(parting)[1][0]
    return tuple(
        replace(
            truth.moment.frame,
            panels=(*_pair(lens, truth, lens.cells(walk.series, truth, time), focus),),
            values=(),
        )
        for truth, time in (*walk.hits, (parting.truth, parting.end))
    )


def _held(parting: Parting) -> tuple[dict[Index, int], list[Index]]:
    at = parting.walk.series, parting.truth, parting.end
    return parting.follower.lens.cells(*at), parting.follower.lens.differing(*at)


def _wanted(lens: Lens, truth: Truth) -> dict[Index, int]:
    return {at: int(lens.wanted(value)) for at, value in truth.cells.items()}


def _reading(lens: Lens) -> str:
    turned = [tr("rows and columns swapped", "행과 열을 바꿔서")] if lens.transposed else []
    return ", ".join([*turned, *([str(lens.coding.note)] if lens.coding.note else [])])


def _nested(truth: Truth, cells: Mapping[Index, int]) -> Any:
    """The cells in the state's own shape, as characters where it has those."""

    def filled(value: object, at: Index) -> Any:
        if isinstance(value, tuple):
            return [filled(item, (*at, index)) for index, item in enumerate(value)]
        held = cells.get(at)
        return chr(held) if isinstance(value, str) and held and 32 < held < 127 else held

    return filled(truth.state.value, ())


def _pair(lens: Lens, truth: Truth, held: Mapping[Index, int], focus: Index) -> list[Panel]:
    wanted = _wanted(lens, truth)
    wrong = [at for at in wanted if wanted[at] != held[at]]
    return [
        _panel(tr("Right", "정답"), truth, wanted, focus, wrong, Tone.GREEN),
        _panel(tr("Yours", "내 코드"), truth, held, focus, wrong, Tone.RED),
    ]


def _panel(
    title: str,
    truth: Truth,
    cells: Mapping[Index, int],
    focus: Index,
    marked: Sequence[Index] = (),
    tone: Tone = Tone.PLAIN,
) -> Panel:
    def place(at: Index) -> tuple[int, int]:
        r, c = (0, 0, *at)[-2:]
        return r, c

    def look(value: object) -> Look:
        return Look(str(value), Tone.FAINT if value in (0, "-") else Tone.PLAIN)

    rows = _nested(truth, cells)
    for _ in range(2 - truth.rank):
        rows = [rows]
    rows = [["-" if value is None else value for value in row or ()] for row in rows]
    marks = {(r, c): Look(f"[{rows[r][c]}]", tone) for r, c in map(place, marked)}
    base = truth.state.base if truth.rank else None
    board = Board(rows, look, marks=marks, title=title, focus=place(focus), base=base)
    return snapshot(board, _WINDOW)
