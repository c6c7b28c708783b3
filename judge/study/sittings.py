"""The problems of a past exam, by the name of its sitting."""

import re
from collections import defaultdict

from judge.curriculum.names import slot_name
from judge.errors import RequestError
from judge.plugins.listing import Listing
from judge.text import tr

_WORDS = {
    "H1": "상반기|h1",
    "H2": "하반기|h2",
    "AM": "오전|morning|am",
    "PM": "오후|afternoon|pm",
}


def sitting(offered: list[Listing], name: str) -> list[str]:
    """`name` is like ``2024 H1 morning`` or ``2024년 상반기 오전``. The simulation comes first."""
    sittings = defaultdict(list)
    for each in sorted(offered, key=lambda each: "commands" in each.tags):
        if re.fullmatch(r"[0-9]{4} H[12] [AP]M", each.exam):
            sittings[each.exam].append(each.id)
    said = [word for word, pattern in _WORDS.items() if re.search(pattern, name.casefold())]
    if problems := sittings.get(" ".join([*re.findall("[0-9]{4}", name), *said])):
        return problems
    known = ", ".join(map(slot_name, sorted(sittings, reverse=True)))
    raise RequestError(
        tr(
            f"No sitting is called '{name}'. There are: {known}",
            f"'{name}' 회차가 없습니다. 가능한 회차: {known}",
        ),
        "not-found",
    )
