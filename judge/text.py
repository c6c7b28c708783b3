"""Messages in English and Korean.

Both wordings stand side by side where they are used, so neither can go missing or stale, and a
plugin needs no catalogue of its own.
"""

import os
import sys
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

Locale = Literal["en", "ko"]


class Text(NamedTuple):
    """Words whose language is chosen when they are shown: ``Text("Wall", "벽")``."""

    en: str
    ko: str

    def __str__(self) -> str:
        return self.ko if locale() == "ko" else self.en


class Message(str):
    """A string in the user's language that keeps both wordings, for history to store.

    ``+`` and `joined` keep them. An f-string does not, so take it apart with `wordings`.
    """

    text: Text

    def __add__(self, other: str) -> str:
        return joined("", [self, other])

    def __radd__(self, other: str) -> str:
        return joined("", [other, self])

    def __reduce__(self) -> tuple[object, ...]:
        return tr, tuple(self.text)


def tr(en: str, ko: str) -> str:
    """The wording in the user's language."""
    message = Message(ko if locale() == "ko" else en)
    message.text = Text(str(en), str(ko))
    return message


def wordings(words: str | Text) -> Text:
    """Both wordings, which are the same for a plain string."""
    if isinstance(words, str):
        return words.text if isinstance(words, Message) else Text(words, words)
    return words


def joined(separator: str, parts: Iterable[str | Text]) -> str:
    both = [wordings(part) for part in parts]
    return tr(separator.join(each.en for each in both), separator.join(each.ko for each in both))


def plural(count: int, noun: str) -> str:
    """An English count with its regular noun: ``1 test``, ``2 tests``."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def locale() -> Locale:
    """The user's language, from ``JUDGE_LANG`` or else the system."""
    for variable in ("JUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return "ko" if value.lower().startswith("ko") else "en"
    return _system_locale()


@cache
def _system_locale() -> Locale:
    if sys.platform == "win32":
        import ctypes

        korean = 0x12
        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == korean:
            return "ko"
    return "en"
