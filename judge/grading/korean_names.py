"""Korean for the names that a problem's code gives to its input and its tests."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from judge.decoding import decode

NAMES_FILE = "names.ko.toml"

_KINDS = {
    r"sample-(.+)": "예제 {0}",
    r"case-(\d+)": "추가 테스트 {0}",
    r"cases-(\d+)": "케이스 묶음 {0}",
    r"random-(\d+)": "무작위 {0}",
    r"sweep-(\d+)": "추가 확인 {0}",
    r"saved-(\d+)": "저장한 케이스 {0}",
    r"seed-(-?\d+)-case-(\d+)": "시드 {0}의 {1}번째 입력",
    r"(?:seed--?\d+-)?extreme-least(?:-\d+)?": "극단: 모두 최소",
    r"(?:seed--?\d+-)?extreme-greatest-(\w+)(?:-\d+)?": "극단: {0}만 최대",
    r"edge-(.+)": "경계: {0}",
    r"(?:seed--?\d+-)?tiny-(.+)-(\d+)": "작은 입력: {0} {1}",
}


@dataclass(frozen=True)
class KoreanNames:
    input: Mapping[str, str] = field(default_factory=dict)
    tests: Mapping[str, str] = field(default_factory=dict)
    """By the names that `edge_cases` and `tiny_cases` yield."""

    def bound(self, line: str) -> str:
        return re.sub(r"(\w+)(?:\[[ij]\])*", lambda name: self.input.get(name[1], name[0]), line)

    def reason(self, text: str) -> str:
        """A format's refusal begins with the value at fault, which has its line and column too."""
        label = re.match(r"(?:\w+\[\d+\]\.)*([a-z]\w*)(?:\[\d+\])*(?=:| 값 없이)", text)
        if not label or not self.input:
            return text
        return self.input.get(label[1], label[1]) + text[label.end() :]

    def test(self, name: str) -> str:
        """A user's own name for a test stays as it is."""
        for pattern, korean in _KINDS.items():
            if found := re.fullmatch(pattern, name):
                own = self.input if "extreme" in pattern else self.tests
                word, *others = found.groups() or [""]
                return korean.format(own.get(word, word), *others)
        return name

    def own_test(self, name: str) -> str:
        """Empty unless this problem's words are needed for it, so that history stores no more."""
        return "" if (korean := self.test(name)) == KoreanNames().test(name) else korean


def read_names(folder: Path) -> KoreanNames:
    if not (path := folder / NAMES_FILE).is_file():
        return KoreanNames()
    import tomllib

    tables = tomllib.loads(decode(path.read_bytes(), str(path)))
    for key, table in tables.items():
        texts = isinstance(table, dict) and all(isinstance(v, str) for v in table.values())
        if key not in ("input", "tests") or not texts:
            raise ValueError(f"{path} takes only [input] and [tests], with text for each name")
    return KoreanNames(**tables)
