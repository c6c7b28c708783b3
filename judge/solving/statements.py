"""A problem as it is read."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from judge.engine.engine import Engine
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.lock import Fixed, answered_samples
from judge.guard import PluginError
from judge.kit import Limits
from judge.kit.calls import interface_of
from judge.kit.figures import Figure, split_statement
from judge.plugins.listing import Listing, listing_of
from judge.solving.catalogue import disguised
from judge.solving.prose import Prose, images_of, written
from judge.solving.styles import in_style
from judge.solving.tracing import Recording, draws, record
from judge.text import Text, locale, tr

_RETURNS = {
    "int": Text("a number", "정수"),
    "long": Text("a 64-bit number", "64비트 정수"),
    "string": Text("a string", "문자열"),
    "list": Text("a list of numbers", "정수 목록"),
}


@dataclass(frozen=True)
class Statement(Prose):
    problem: Listing
    limits: Limits
    bounds: list[str]
    samples: list[Fixed]
    worked: Recording | None
    """The first sample's trace, if it was asked for and there is one."""
    notes: dict[str, list[str | Figure]]
    """By a sample's name: how its answer comes about."""


def statement(
    engine: Engine, problem: str, hidden: Collection[str], style: str = "plain", *, worked: bool
) -> Statement:
    """`hidden` has a running exam's problems."""
    own = engine.problem(problem)
    guarded, listing = in_style(engine, own, style), listing_of(own.problem, own.plugin)
    markdown, samples = own.statement(locale()), answered_samples(guarded)
    if guarded.plain:
        markdown += _about_style(own, style)
    if guarded.id in hidden:
        listing, worked = disguised(listing), False
    recording = record(guarded, samples[0].input) if worked and samples and draws(guarded) else None
    notes = {
        each.name: list(sample_note(guarded, each, locale())) for each in samples if own is guarded
    }
    prose = [markdown, *(p for note in notes.values() for p in note if isinstance(p, str))]
    return Statement(
        markdown,
        listing,
        guarded.problem.limits,
        guarded.bounds(locale()),
        samples,
        recording if recording and recording.frames else None,
        {name: note for name, note in notes.items() if note},
        images=images_of("\n\n".join(prose), guarded.problem.folder),
    )


def _about_style(own: GuardedProblem, style: str) -> str:
    from judge.grading.grouped import GROUP

    text = tr(
        "\n## Several cases\n\nIn this style the first line has `T`, and `T` cases follow, each as "
        "described above. Before the answer to case x, print `#x` and a space. A test has at most "
        f"{GROUP} cases, and the time limit is for all of them together.\n",
        "\n## 여러 케이스\n\n이 방식에서는 첫 줄에 `T`가 주어지고, 위와 같은 케이스가 `T`개 "
        "이어집니다. x번째 케이스의 답 앞에 `#x`와 공백을 출력합니다. 테스트 하나의 케이스는 "
        f"{GROUP}개 이하이며, 시간 제한은 그 전체에 대한 것입니다.\n",
    )
    if style != "functions" or not (interface := interface_of(own.problem.format)):
        return text
    text += tr(
        "\n## Functions\n\nA fixed main program reads the input and prints. You write only these "
        "functions. `init` begins each case, and must reset everything. A function returns what "
        "its command would print. Arrays count from 0.\n\n| Command | Function | Returns |\n",
        "\n## 함수\n\n입력과 출력은 고정된 메인 프로그램이 맡으므로 아래 함수만 작성합니다. "
        "케이스마다 `init`이 먼저 호출되며, 여기서 모든 상태를 초기화해야 합니다. 각 함수는 그 "
        "명령이 출력할 값을 반환합니다. 배열은 0부터 셉니다.\n\n| 명령 | 함수 | 반환 |\n",
    )
    rows = ["|---|---|---|"]
    for each in interface.functions:
        parameters = ", ".join(value.name + "[]" * array for value, array in each.parameters)
        returns = _RETURNS[each.returns] if each.returns else ""
        rows.append(f"| {each.keyword} | `{each.name}({parameters})` | {returns} |")
    return text + "\n".join(rows) + "\n"


def sample_note(guarded: GuardedProblem, sample: Fixed, locale: str) -> Iterator[str | Figure]:
    """``samples/1.en.md``. A ``steps`` block in it is drawn from the sample's own trace."""
    note = written(guarded.problem.folder / "samples", sample.name.removeprefix("sample-"), locale)
    for at, piece in enumerate(re.split(r"(?ms)^```steps[ \t]*\n([\d\s]*?)^```[ \t]*$", note)):
        yield from [_steps(guarded, sample, piece)] if at % 2 else split_statement(piece)


def _steps(guarded: GuardedProblem, sample: Fixed, numbers: str) -> Figure:
    """Each step's first board, under its caption."""
    panels = []
    for number in map(int, numbers.split()):
        frames = record(guarded, sample.input, first=number, steps=1).frames
        if not (frames and frames[0].panels):
            reason = tr(
                f"the note on {sample.name} shows step {number}, which has no board",
                f"{sample.name} 설명에 넣은 {number}단계에는 그림이 없습니다",
            )
            raise PluginError(guarded.plugin, reason)
        panels.append(replace(frames[0].panels[0], title=frames[0].caption))
    return tuple(panels)
