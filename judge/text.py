"""Messages in English and Korean.

Both wordings stand side by side where they are used, so neither can go missing or stale, and a
plugin needs no catalogue of its own.
"""

import os
import sys
from functools import cache
from typing import Literal, NamedTuple

Locale = Literal["en", "ko"]


class Text(NamedTuple):
    """Words whose language is chosen when they are shown: ``Text("Wall", "벽")``."""

    en: str
    ko: str

    def __str__(self) -> str:
        return self.ko if locale() == "ko" else self.en


def tr(en: str, ko: str) -> str:
    """The wording in the user's language."""
    return ko if locale() == "ko" else en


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
