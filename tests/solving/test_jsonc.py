"""A user's launch.json gains one entry, and loses nothing."""

import json

import pytest

from judge.solving.debugging.jsonc import _plain, with_entry

ENTRY = {"name": "ours", "program": "C:\\풀이\\a // b.exe"}
THEIRS = {"name": 'a "b" // c, ]', "args": ["/* d */"]}


def put(text, entry=ENTRY):
    return with_entry(text, "configurations", "name", entry, "0.2.0")


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ("", []),
        ("\ufeff", []),
        ("// only a comment", []),
        ("{}", []),
        ('{"inputs": [{"configurations": []}], /* "configurations": [ */}', []),
        ('{"configurations": [ // none yet\n]}', []),
        (f'\ufeff{{\r\n\t// 설명 "\r\n"configurations"/**/:[{json.dumps(THEIRS)},],}}', [THEIRS]),
    ],
)
def test_an_entry_is_added_once_and_every_character_stays(text, others):
    added = put(text)
    assert json.loads(_plain(added))["configurations"] == [ENTRY, *others]
    remaining = iter(added)
    assert all(letter in remaining for letter in text)
    assert "\r" not in text or added.count("\n") == added.count("\r\n")
    assert put(added) == added
    assert put(put(text, {"name": "ours", "stale": True})) == added


@pytest.mark.parametrize("text", ["[]", '{"configurations": {}}', '{"a": 1 "b": 2}', "{/* open"])
def test_what_is_not_understood_is_refused(text):
    with pytest.raises(json.JSONDecodeError):
        put(text)
