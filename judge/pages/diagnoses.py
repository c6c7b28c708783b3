"""What ``why`` found, in the words that a terminal and a page share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from judge.text import tr

if TYPE_CHECKING:
    from judge.api.results import Divergence, Panel, WhyResult, WrongCommand


@dataclass(frozen=True)
class Finding:
    headline: str
    panels: Sequence[Panel] = ()
    blame: str = ""
    """It leads up to `lines`."""
    lines: Sequence[int] = ()
    notes: Sequence[str] = ()
    grounds: str = ""
    """How sure it is."""


def findings(result: WhyResult) -> list[Finding]:
    found = list(_found(result))
    if not result.failure or not result.examined or result.failure.carried_over:
        return found
    if not found:
        nothing = tr(
            "No step, known mistake or rule could be tied to this failure.",
            "어느 단계나 규칙, 흔한 실수가 원인인지 찾지 못했습니다.",
        )
        found.append(Finding(nothing))
    if not result.divergence and (notes := _following(result)):
        found.append(Finding("", notes=notes))
    return found


def _found(result: WhyResult) -> Iterator[Finding]:
    if kept := result.leftover:
        value = "" if kept.value is None else f" ({kept.value})"
        yield Finding(
            tr(
                f"Your `{kept.variable}` is not reset between the cases",
                f"내 코드의 `{kept.variable}`: 케이스 사이에 초기화되지 않습니다",
            ),
            (),
            tr(
                f"The later case begins with what the earlier one left in it{value}. It is used",
                f"뒤 케이스가 앞 케이스에서 남은 값{value}으로 시작합니다. 이 변수를 쓰는 곳",
            )
            + tr(f" at line {kept.line}:", f"은 {kept.line}번째 줄입니다:"),
            [kept.line],
            grounds=tr(
                "Likely: it is the first variable to differ from a run of that case alone.",
                "가능성 높음: 그 케이스만 따로 실행했을 때와 가장 먼저 달라지는 변수입니다.",
            ),
        )
    elif result.failure and result.failure.carried_over:
        yield Finding(
            tr(
                "Each case passes alone, but the variable that is carried over was not found.",
                "케이스를 따로 실행하면 모두 맞지만, 어느 변수가 넘어가는지는 찾지 못했습니다.",
            )
        )
    if result.command:
        yield _command(result.command)
    if result.divergence:
        yield _divergence(result.divergence)
    if mistake := result.mistake:
        yield Finding(
            tr("It behaves like a known mistake", "흔한 실수 하나와 똑같이 동작합니다"),
            notes=[tr(mistake.text[:1].upper() + mistake.text[1:], mistake.text)],
            grounds=tr(
                f"Likely: a program with that mistake gives the same wrong answer on all "
                f"{mistake.inputs} failing inputs that were tried.",
                f"가능성 높음: 이 실수를 한 프로그램이, 틀린 입력 {mistake.inputs}개 모두에서 "
                "똑같은 오답을 냅니다.",
            ),
        )
    for rule in result.rules[:2]:
        yield Finding(
            tr("A rule to reread", "다시 읽어 볼 규칙"),
            notes=[rule.text],
            grounds=tr(
                f"A guess: it comes into play on all {rule.failing} inputs that fail, and on "
                f"{rule.passing} of the {rule.passed} that pass.",
                f"추측: 틀린 입력 {rule.failing}개에서는 모두, 맞은 입력 {rule.passed}개 중에서는 "
                f"{rule.passing}개에서 이 규칙이 쓰입니다.",
            ),
        )


def _named(variable: str | None) -> str:
    if variable is None:
        return tr("The board that you print", "내가 출력한 판")
    return tr(f"Your `{variable}`", f"내 코드의 `{variable}`")


def _divergence(found: Divergence) -> Finding:
    name, notes = _named(found.variable), [tr("The rule: ", "규칙: ") + found.rule]
    if found.unseen:
        notes.append(
            tr(
                "The steps just before it could not be checked, so the cause may be there: ",
                "바로 앞 단계는 확인할 수 없어서 원인이 거기에 있을 수도 있습니다: ",
            )
            + "; ".join(found.unseen)
        )
    if found.reading:
        notes.append(tr(f"Read as: {found.reading}.", f"읽은 방법: {found.reading}"))
    sure = tr(
        "Sure: it matches the reference at this step on the inputs that you get right.",
        "확실함: 내 코드가 맞히는 입력에서는 이 단계의 값이 모범 풀이와 같습니다.",
    )
    likely = tr(
        "Likely: the inputs that you pass do not prove that it must match the reference here.",
        "가능성 높음: 맞힌 입력만으로는 이 단계에서 모범 풀이와 같아야 한다고 단정할 수 없습니다.",
    )
    return Finding(
        tr(
            f"{name} ({found.state}) first goes wrong at step {found.step}. {found.caption}",
            f"{name}({found.state}): {found.step}단계에서 처음 틀립니다. {found.caption}",
        ),
        found.panels,
        _blame(found),
        [found.line] if found.line else found.lines[:6],
        notes,
        sure if found.sure else likely,
    )


def _blame(found: Divergence) -> str:
    match [at + found.base for at in next(iter(found.cells), ())]:
        case [r, c]:
            cell = tr(f"Row {r}, column {c}", f"{r}행 {c}열의 값")
        case [place]:
            cell = tr(f"Item {place}", f"{place}번 값")
        case _:
            cell = tr("The value", "이 값")
    if found.line:
        where = f"{found.function}()" if found.function else ""
        return tr(
            f"{cell} was last written at line {found.line}{where and ', in '}{where}:",
            f"{cell}을 마지막으로 쓴 곳은 {where}{where and '의 '}{found.line}번째 줄입니다:",
        )
    if not found.variable:
        return ""
    unchanged = tr(
        f"{cell} should have changed, and did not.", f"{cell}이 바뀌어야 하는데 그대로입니다."
    )
    others = tr(" This step's changes are made here:", " 이 단계에서 값을 바꾸는 곳:")
    return unchanged + (others if found.lines else "")


def _command(found: WrongCommand) -> Finding:
    own = found.actual or tr("nothing", "(없음)")
    notes = [
        tr(f"Right: {found.expected}   Yours: {own}", f"정답: {found.expected}   내 출력: {own}"),
        tr("The rule: ", "규칙: ") + found.rule,
    ]
    if found.earlier:
        notes.append(tr("Earlier commands that touched the same:", "같은 대상을 다룬 앞선 명령:"))
        notes += [f"· {each}" for each in found.earlier]
    values = (
        "   ".join(f"{name} = {value}" for name, value in found.before.values)
        if found.before
        else ""
    )
    state = tr(
        "Above is the true state after the step before it.",
        "위는 바로 앞 단계를 마친 올바른 상태입니다.",
    )
    return Finding(
        tr("The first wrong answer. ", "처음 틀린 답입니다. ") + found.caption,
        found.before.panels if found.before else (),
        f"{state} {values and f'({values})'}".strip() if found.before else "",
        notes=notes,
    )


def _following(result: WhyResult) -> list[str]:
    if result.can_follow and not result.followed:
        return [
            tr(
                "None of your variables could be matched with the reference's state. Print your "
                "board after each step and ask again: printed boards are followed too.",
                "모범 풀이의 상태와 맞춰 볼 수 있는 변수를 찾지 못했습니다. 단계마다 판을 출력하게 "
                "하고 다시 실행해 보세요. 출력한 판도 따라갈 수 있습니다.",
            )
        ]
    return [
        tr(
            f"{_named(each.variable)} ({each.state}) is right to the end of this input.",
            f"{_named(each.variable)}({each.state}): 이 입력에서 끝까지 맞습니다.",
        )
        for each in result.variables
        if each.right
    ]
