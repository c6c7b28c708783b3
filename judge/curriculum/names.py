"""Tags, techniques and exam slots in the reader's language. An unknown one is shown as it is."""

import re

from judge.curriculum.techniques import TECHNIQUES
from judge.text import tr

_TAGS = {
    "backtracking": "백트래킹",
    "bfs": "너비 우선 탐색",
    "brute-force": "완전 탐색",
    "commands": "명령 처리",
    "data-structures": "자료 구조",
    "dfs": "깊이 우선 탐색",
    "dp": "동적 계획법",
    "implementation": "구현",
    "imported": "가져온 문제",
    "linked-list": "연결 리스트",
    "math": "수학",
    "mock": "모의 역량테스트",
    "recent": "최근 기출",
    "trees": "트리",
    "binary-search": "이분 탐색",
    "original": "창작 문제",
    "priority-queue": "우선순위 큐",
    "shortest-paths": "최단 경로",
    "simulation": "시뮬레이션",
    "sorting": "정렬",
}
_SLOT_WORDS = {
    "H1": "상반기",
    "H2": "하반기",
    "AM": "오전",
    "PM": "오후",
    "pre-test": "사전 테스트",
}


def tag_name(tag: str) -> str:
    return tr(tag, _TAGS.get(tag, tag))


def technique_name(technique: str) -> str:
    return tr(*TECHNIQUES[technique].name) if technique in TECHNIQUES else technique


def slot_name(exam: str) -> str:
    return tr(exam, re.sub(r"\S+", lambda word: _SLOT_WORDS.get(word[0], word[0]), exam))
