"""Which files of a folder are inputs, and which is the answer to each."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

Pair = tuple[Path, Path | None]

# Where a test has both, an output is often what somebody's program printed.
_ROLES = {
    "input": r"inputs?|입력|(?<![a-z])inp?(?![a-z])",
    "answer": r"answers?|expected|정답|(?<![a-z])ans(?![a-z])|(?<=\.)(?:a|ok|sol|exp)$",
    "output": r"outputs?|출력|(?<![a-z])out(?![a-z])",
}
_ROLE = "|".join(f"(?P<{role}>{words})" for role, words in _ROLES.items())
_NUMBER = r"\.[0-9]+[a-z]?"


def same_name_pairs(files: Iterable[Path]) -> list[Pair]:
    """Each ``.in`` file, with the ``.ans`` or ``.out`` beside it if it has one."""
    named = {(path.parent, path.stem, path.suffix.lower()): path for path in files}
    return [
        (path, named.get((parent, stem, ".ans")) or named.get((parent, stem, ".out")))
        for (parent, stem, suffix), path in named.items()
        if suffix == ".in"
    ]


def pairs(folder: Path, files: list[Path]) -> list[Pair]:
    """In the files' order. Two paths pair if they differ only in words such as in and out."""
    found = dict(same_name_pairs(files))
    taken = {path for pair in found.items() if pair[1] for path in pair}
    tests = defaultdict[tuple[str, ...], dict[str | None, list[Path]]](dict)
    for path in files:
        if path not in taken and _holds_data(path):
            role, key = _role_and_key(path.relative_to(folder))
            tests[key].setdefault(role, []).append(path)
    for test in tests.values():
        inputs = test.get("input") or test.get(None, [])
        answers = test.get("answer") or test.get("output", [])
        if len(inputs) == len(answers) == 1:
            found[inputs[0]] = answers[0]
        elif not taken:  # Beside .in files, a lone input.txt is somebody's scratch file.
            found |= dict.fromkeys(test.get("input", ()))
    return [(path, found[path]) for path in files if path in found]


def name_of(path: Path, folder: Path) -> str:
    """What the test with this input is called."""
    below = "/".join(path.parts[len(folder.parts) :])
    return below if re.fullmatch(_NUMBER, path.suffix) else below.removesuffix(path.suffix)


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "__pycache__", "node_modules")


def natural(name: str) -> str:
    """A key that sorts 2 before 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name)


def _holds_data(path: Path) -> bool:
    return bool(re.fullmatch(rf"|\.txt|\.dat|{_NUMBER}|\.(?:{_ROLE})", path.suffix.lower()))


def _role_and_key(path: Path) -> tuple[str | None, tuple[str, ...]]:
    """The last such word in the path gives the role, and the other words tell tests apart."""
    text = unicodedata.normalize("NFC", path.as_posix()).lower()
    text = re.sub(r"\.(txt|dat)$", "", text).replace("expected_output", "expected")
    roles = [word.lastgroup for word in re.finditer(_ROLE, text)]
    key = re.findall(r"[0-9]+|[^\W\d_]+", re.sub(_ROLE, " ", text))
    return roles[-1] if roles else None, tuple(key)
