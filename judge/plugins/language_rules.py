"""Checking a plugin's language as it loads, so that a slip is reported under the plugin's name."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from judge.kit import Allowance, Harness, Language, Probe, Text

_Rule = tuple[Callable[[Any], bool], str]
"""Whether a value will do, and what is wanted."""


def _is_words(value: Any) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(word, str) for word in value)


def _is_pattern(value: Any) -> bool:
    try:
        return isinstance(re.compile(value).pattern, str)
    except (re.error, TypeError):
        return False


def _is_probe(value: Any) -> bool:
    return isinstance(value, Probe) and _is_words(value.args) and _is_pattern(value.pattern)


def _is_allowance(value: Any) -> bool:
    numbers = isinstance(value, Allowance) and all(isinstance(n, int | float) for n in value)
    return numbers and min(value) >= 0 and max(value) > 0


def _mapping(holds: Callable[[Any], bool], wanted: str) -> _Rule:
    return (
        lambda value: (
            isinstance(value, Mapping)
            and _is_words(list(value))
            and all(map(holds, value.values()))
        ),
        f"a dict from names to {wanted}",
    )


def _optional(rule: _Rule) -> _Rule:
    return lambda value: value is None or rule[0](value), rule[1]


_STRING: _Rule = (lambda value: isinstance(value, str), "a string")
_WORDS: _Rule = (_is_words, "a tuple of strings")
_COMMAND: _Rule = (lambda v: isinstance(v, str) or _is_words(v), "a string, or a tuple of them")
_SIZE: _Rule = (lambda value: type(value) is int and value >= 0, "a whole number")
_PROBE: _Rule = (_is_probe, 'a Probe, such as Probe(("--version",))')
_FUNCTIONS = (
    *("claims", "imports", "prepare", "repair", "warm", "warm_build"),
    *("explain_build", "explain_crash", "instrument", "hook_files", "suspects"),
)

_LANGUAGE: dict[str, _Rule] = {
    **dict.fromkeys(("name", "starter", "cases_starter", "self_test"), _STRING),
    **dict.fromkeys(("aliases", "former_starters"), _WORDS),
    **dict.fromkeys(("build", "run"), _COMMAND),
    **dict.fromkeys(("build_env", "run_env"), _mapping(_STRING[0], "strings")),
    **dict.fromkeys(("time", "memory"), (_is_allowance, "an Allowance above zero")),
    "harness": _optional((lambda value: isinstance(value, Harness), "a Harness")),
    "headroom_mb": _SIZE,
    "runtime_stack_mb": _optional(_SIZE),
    **dict.fromkeys(
        ("out_of_memory", "launch_failure", "literals"),
        _optional((_is_pattern, "a regular expression")),
    ),
    **dict.fromkeys(_FUNCTIONS, _optional((callable, "a function"))),
}
_TOOL: dict[str, _Rule] = {
    "name": _STRING,
    "install": _mapping(lambda value: isinstance(value, str | Text), "strings"),
    "alternatives": _WORDS,
    "version": _PROBE,
    "locate": _optional(_PROBE),
    "facts": _mapping(_is_probe, "probes"),
}


def check_language(language: object) -> None:
    """Raises `TypeError` for a language that is declared wrongly."""
    if not isinstance(language, Language):
        raise TypeError(f"expected a Language, got {language!r}")
    for part in (language, *language.tools):
        rules = _LANGUAGE if part is language else _TOOL
        for name, (holds, wanted) in rules.items():
            if not holds(value := getattr(part, name)):
                where = f"language {language.id!r}: {type(part).__name__}.{name}"
                raise TypeError(f"{where} must be {wanted}, not {value!r}")
