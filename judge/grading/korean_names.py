"""Korean for the names that a problem's code gives to its input and its tests."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from judge.decoding import decode

NAMES_FILE = "names.ko.toml"

_KINDS = {
    r"sample-(.+)": r"예제 \1",
    r"case-(\d+)": r"추가 테스트 \1",
    r"cases-(\d+)": r"케이스 묶음 \1",
    r"random-(\d+)": r"무작위 \1",
    r"saved-(\d+)": r"저장한 케이스 \1",
    r"seed-(-?\d+)-case-(\d+)": r"시드 \1의 \2번째 입력",
    r"(?:seed--?\d+-)?extreme-least(?:-\d+)?": "극단: 모두 최소",
    r"(?:seed--?\d+-)?extreme-greatest-(\w+)(?:-\d+)?": r"극단: \1만 최대",
    r"edge-(.+)": r"경계: \1",
    r"(?:seed--?\d+-)?tiny-(.+)-(\d+)": r"작은 입력: \1 \2",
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
                word = found[1] if found.groups() else ""
                return found.expand(korean.replace(r"\1", "\0")).replace("\0", own.get(word, word))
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
