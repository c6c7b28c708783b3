"""``problem.toml``: what it may say, and reading it."""

import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from judge.decoding import MAX_SOURCE_BYTES, decode, read_bytes
from judge.errors import JudgeError
from judge.kit import Limits
from judge.plugins.discovery import MANIFEST_FILE
from judge.programs.comparison import Comparison
from judge.programs.conventions import Convention
from judge.text import Text, tr
from judge.toml_rules import Rule, checked, whole_number


@dataclass(frozen=True)
class Part:
    """One of a problem's programs."""

    source: str
    language: str | None = None
    args: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    convention: Convention = "testlib"
    final_newline: bool = True
    skip_invalid: bool = False
    name: str = ""


@dataclass(frozen=True)
class Manifest:
    id: str
    title: Text | str
    limits: Limits
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    techniques: tuple[str, ...] = ()
    level: str = ""
    exam: str = ""
    link: str = ""
    random_tests: int = 20
    reference: Part | None = None
    generators: tuple[Part, ...] = ()
    edge_cases: tuple[Part, ...] = ()
    validators: tuple[Part, ...] = ()
    checker: Part | None = None
    compare: Comparison | None = None


def _is_strings(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(v, str) and "\0" not in v for v in value)


def _is_positive(value: Any) -> bool:
    return type(value) in (int, float) and 0 < value <= 100_000


def _is_inside(value: object) -> bool:
    if not isinstance(value, str) or not value or any(mark in value for mark in "\\:\0"):
        return False
    return not value.startswith("/") and ".." not in PurePosixPath(value).parts


def _is_title(value: Any) -> bool:
    both = isinstance(value, dict) and set(value) == {"en", "ko"}
    return _is_strings(list(value.values()) if both else [value])


_STRING: Rule = (lambda v: isinstance(v, str), Text("a string", "문자열"))
_STRINGS: Rule = (_is_strings, Text("a list of strings", "문자열 목록"))
_SWITCH: Rule = (lambda v: isinstance(v, bool), Text("true or false", "true 또는 false"))
_TABLE: Rule = (lambda v: isinstance(v, dict), Text("a [table]", "[표]"))
_TABLES: Rule = (
    lambda v: isinstance(v, list) and all(isinstance(each, dict) for each in v),
    Text("written with [[double brackets]]", "[[겹대괄호]]로 쓴 표"),
)
_TOLERANCE: Rule = (
    lambda v: type(v) in (int, float) and 0 <= v < float("inf"),
    Text("a number from 0 up", "0 이상의 수"),
)
_PATHS: Rule = (
    lambda v: isinstance(v, list) and all(map(_is_inside, v)),
    Text("a list of relative paths with / and no ..", "..이 없고 /로 구분한 상대 경로의 목록"),
)


def _one_of(*words: str) -> Rule:
    listed = ", ".join(f'"{word}"' for word in words)
    return lambda value: value in words, Text(f"one of {listed}", f"{listed} 중 하나")


_TOP = {
    "id": _STRING,
    "title": (_is_title, Text('a string or { en = "…", ko = "…" }', "문자열 또는 { en, ko } 표")),
    **dict.fromkeys(("aliases", "tags", "techniques"), _STRINGS),
    **dict.fromkeys(("level", "exam", "link"), _STRING),
    "random_tests": whole_number(0, 1000),
    **dict.fromkeys(("limits", "reference", "checker", "compare"), _TABLE),
    **dict.fromkeys(("generators", "edge_cases", "validators"), _TABLES),
}
_LIMITS: dict[str, Rule] = {
    "seconds": (_is_positive, Text("a number above 0, up to 100000", "0 초과 100000 이하의 수")),
    "memory_mb": whole_number(1, 1_000_000),
    "extra_time": _SWITCH,
    "language_seconds": (
        lambda v: isinstance(v, dict) and all(map(_is_positive, v.values())),
        Text("a table such as { java = 2 }", "{ java = 2 } 꼴의 표"),
    ),
}
_COMPARE = {
    "case_sensitive": _SWITCH,
    "spaces": _one_of("warn", "ignore", "exact"),
    "absolute_tolerance": _TOLERANCE,
    "relative_tolerance": _TOLERANCE,
}
_PROGRAM: dict[str, Rule] = {
    "source": (
        _is_inside,
        Text("a relative path with / and no ..", "..이 없고 /로 구분한 상대 경로"),
    ),
    "language": _STRING,
    "args": _STRINGS,
    "files": _PATHS,
    "libraries": _PATHS,
}
_JUDGING = {**_PROGRAM, "convention": _one_of("testlib", "kattis")}
_PARTS = {
    "reference": _PROGRAM,
    "checker": {**_JUDGING, "final_newline": _SWITCH},
    "validators": _JUDGING,
    "generators": {**_PROGRAM, "skip_invalid": _SWITCH},
    "edge_cases": {**_PROGRAM, "name": _STRING},
}


def read_manifest(folder: Path) -> Manifest:
    """Raises a `JudgeError` that names the line or the key at fault."""
    path = folder / MANIFEST_FILE
    try:
        table = tomllib.loads(decode(read_bytes(path, MAX_SOURCE_BYTES), str(path)))
        return manifest_from({"id": folder.name, **table})
    except ValueError as error:
        raise JudgeError(f"{path}: {error}") from None


def manifest_from(table: dict[str, Any]) -> Manifest:
    """Raises `ValueError`."""
    values = checked(table, _TOP, "", "id", "limits")
    title = values.get("title", values["id"])
    values["title"] = Text(**title) if isinstance(title, dict) else title
    limits = checked(values["limits"], _LIMITS, "limits.", "seconds", "memory_mb")
    values["limits"] = Limits(**limits)
    if "compare" in values:
        if "checker" in values:
            raise ValueError(
                tr(
                    "give [checker] or [compare], not both.",
                    "[checker]와 [compare] 중 하나만 적어 주세요.",
                )
            )
        values["compare"] = Comparison(**checked(values["compare"], _COMPARE, "compare."))
    for key in _PARTS.keys() & values.keys():
        if isinstance(values[key], dict):
            values[key] = _part(key, values[key])
        else:
            values[key] = tuple(_part(key, each) for each in values[key])
    if "reference" not in values and (values.get("generators") or values.get("edge_cases")):
        raise ValueError(
            tr(
                "generated inputs need a [reference] to answer them.",
                "생성한 입력의 답을 구하려면 [reference]가 필요합니다.",
            )
        )
    return Manifest(**values)


def _part(key: str, table: dict[str, Any]) -> Part:
    defaults: dict[str, Any] = {"args": ("{seed}",)} if key == "generators" else {}
    return Part(**defaults | checked(table, _PARTS[key], f"{key}.", "source"))
