"""The user's ``config.toml``."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field

from judge import home
from judge.decoding import MAX_SOURCE_BYTES, decode, read_bytes
from judge.errors import RequestError
from judge.text import Text, tr
from judge.toml_rules import Rule, checked, whole_number


@dataclass(frozen=True)
class ExamProfile:
    """The rules of a mock exam and of ``submit --strict``."""

    minutes: int = 240
    max_submissions: int = 10
    """For each problem; 0 means no limit."""
    stack_mb: int = 1
    """0 keeps the usual large stack."""
    banned_imports: tuple[str, ...] = ("sys", "itertools")
    style: str = ""
    """What ``exam start --style`` asked for. Without it, each file may be in any style."""


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(8, len(affinity(0)) if affinity else os.cpu_count() or 1)


@dataclass(frozen=True)
class Settings:
    jobs: int = field(default_factory=_usable_cores)
    time_scale: float = 1.0
    """Multiplies every time limit, for a slow laptop."""
    cache_mb: int = 1024
    plugin_seconds: float = 30.0
    """How long one call to a reference, generator or checker may take."""
    shrink_seconds: float = 4.0
    toolchains: Mapping[str, str] = field(default_factory=dict)
    """From a tool's usual name, such as ``g++``, to the program to use for it."""
    disabled_plugins: tuple[str, ...] = ()
    exam: ExamProfile = ExamProfile()


_COUNT = whole_number(1, 1_000_000)
_COUNT_OR_OFF = whole_number(0, 1_000_000)
_POSITIVE: Rule = (
    lambda value: type(value) in (int, float) and 0 < value <= 100_000,
    Text("a number above 0, up to 100000", "0보다 크고 100000 이하인 수"),
)
_NAMES: Rule = (
    lambda value: isinstance(value, list) and all(isinstance(name, str) for name in value),
    Text("a list of names in quotes", "따옴표로 감싼 이름의 목록"),
)
_PROGRAMS: Rule = (
    lambda value: isinstance(value, dict) and all(isinstance(v, str) for v in value.values()),
    Text('a table such as "g++" = "/opt/gcc/bin/g++"', '"g++" = "/opt/gcc/bin/g++" 꼴의 표'),
)
_TABLE: Rule = (lambda value: isinstance(value, dict), Text("a table", "표"))

_RULES = {
    "jobs": _COUNT,
    "time_scale": _POSITIVE,
    "cache_mb": _COUNT,
    "plugin_seconds": _POSITIVE,
    "shrink_seconds": _POSITIVE,
    "toolchains": _PROGRAMS,
    "disabled_plugins": _NAMES,
    "exam": _TABLE,
}
_EXAM_RULES = {
    "minutes": _COUNT,
    "max_submissions": _COUNT_OR_OFF,
    "stack_mb": _COUNT_OR_OFF,
    "banned_imports": _NAMES,
}


def load_settings() -> Settings:
    """The settings in force, or a `RequestError` that names the line or key at fault."""
    path = home.config_file()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in an unreadable folder)
        return Settings()
    import tomllib

    try:
        table = tomllib.loads(decode(read_bytes(path, MAX_SOURCE_BYTES), str(path)))
    except tomllib.TOMLDecodeError as error:
        raise RequestError(
            tr(f"{path} is not valid TOML: {error}", f"{path}: TOML 문법 오류입니다: {error}"),
            "bad-settings",
        ) from None
    try:
        values = checked(table, _RULES, "")
        values["exam"] = ExamProfile(**checked(values.get("exam", {}), _EXAM_RULES, "exam."))
    except ValueError as error:
        raise RequestError(f"{path}: {error}", "bad-settings") from None
    return Settings(**values)
