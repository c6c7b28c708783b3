"""A script that prints nothing because it was written for a judge that calls a function."""

import re
from collections.abc import Iterator, Mapping

from judge.kit.language import Cause, Suspect, Symptoms
from judge.languages.scanning.code import Code
from judge.text import tr

_MAY_PRINT = r"(?i)print|write|stdout|console|log|dump|system|exec|eval|globals|spawn|run"


def uncalled(code: Code, functions: Mapping[str, range], symptoms: Symptoms) -> Iterator[Suspect]:
    """``functions`` gives the place of each top-level one. All other code is taken to run."""
    if not symptoms.silent:
        return
    idle, live = dict(functions), code.plain
    for place in functions.values():
        live = live[: place.start] + " " * len(place) + live[place.stop :]
    while called := [name for name in idle if re.search(rf"\b{re.escape(name)}\b", live)]:
        live += " ".join(code.plain[place.start : place.stop] for place in map(idle.pop, called))
    if re.search(_MAY_PRINT, live):
        return
    advice = tr(
        " Here the program itself reads standard input and prints the answer: to return it is "
        "not enough.",
        " 여기서는 프로그램이 직접 표준 입력을 읽고 답을 출력해야 합니다. 반환만 해서는 안 됩니다.",
    )
    entries = [name for name in idle if re.fullmatch(r"(?i)sol(?:ution|ve)?|main", name)]
    if name := next(iter(entries or (() if symptoms.input_read else [*idle][::-1])), None):
        fact = tr(f"Nothing calls {name}().", f"{name}() 함수를 호출하는 곳이 없습니다.")
        yield Suspect(Cause(fact + advice, code.line(idle[name].start)))
    else:
        yield Suspect(Cause(tr("Nothing that runs prints.", "출력하는 코드가 없습니다.") + advice))
