"""Filling in the names in braces in a language's commands."""

import re
from collections.abc import Iterable, Mapping


def words(template: str | tuple[str, ...]) -> tuple[str, ...]:
    return tuple(template.split() if isinstance(template, str) else template)


def fill(template: str, values: Mapping[str, object]) -> str:
    if "{" not in template:
        return template
    return re.sub(r"\{([^{}]+)\}", lambda name: str(values.get(name[1], name[0])), template)


def fill_all(templates: Iterable[str], values: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(fill(template, values) for template in templates)
