"""Putting one entry in a JSON file that has comments and trailing commas, and changing no more."""

import json
import re
from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import Any

_STRING = r'"(?:\\.|[^"\\])*"'
_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder(strict=False)


def with_entry(text: str, array: str, key: str, entry: Mapping[str, object], version: str) -> str:
    """`entry` replaces the one in `array` with the same `key`, or else comes first.

    Raises `json.JSONDecodeError` unless the text is empty, or an object in which `array` is one.
    """
    newline, plain = "\r\n" if "\r\n" in text else "\n", _plain(text)
    if not plain.strip():
        gap = newline if text.strip("\ufeff") else ""
        skeleton = f'{{{newline}    "version": "{version}"{newline}}}{newline}'
        return with_entry(text + gap + skeleton, array, key, entry, version)
    document, root = _DECODER.decode(plain), len(plain) - len(plain.lstrip())
    if not isinstance(document, dict) or not isinstance(document.get(array, []), list):
        raise json.JSONDecodeError(f"Expecting an object with a list of {array}", plain, root)
    members = list(_items(plain, root))
    if array not in document:
        added = f'{newline}    "{array}": [{newline}    ]{"," * bool(members)}'
        return with_entry(text[: root + 1] + added + text[root + 1 :], array, key, entry, version)
    starts = {name[0]: value[1] for name, value in zip(members[::2], members[1::2], strict=True)}
    written = indent(json.dumps(entry, ensure_ascii=False, indent=4), " " * 8)
    written = written.replace("\n", newline)
    for item, start, end in _items(plain, starts[array]):
        if isinstance(item, dict) and item.get(key) == entry[key]:
            same = item == json.loads(written)
            return text if same else text[:start] + written.lstrip() + text[end:]
    at = starts[array] + 1
    return text[:at] + newline + written + "," * bool(document[array]) + text[at:]


def _plain(text: str) -> str:
    """Strict JSON in which everything keeps its offset."""

    def blank(found: re.Match[str]) -> str:
        return found[1] or re.sub(r"[^\n]", " ", found[0])

    text = re.sub(rf"({_STRING})|//[^\r\n]*|/\*[\s\S]*?\*/|[^\S \n]|\ufeff", blank, text)
    return re.sub(rf"({_STRING})|,(?=\s*[]}}])", blank, text)


def _items(plain: str, opening: int) -> Iterator[tuple[Any, int, int]]:
    """An array's values, or an object's names and values in turn, each with its span."""
    end = opening + 1
    while (gap := _GAP.match(plain, end)) and plain[gap.end()] not in "]}":
        item, end = _DECODER.raw_decode(plain, gap.end())
        yield item, gap.end(), end
