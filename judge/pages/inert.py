"""Other people's text, made harmless to print."""

import re

# Controls but for tab and newline, and the invisible marks that hide or reorder text.
_ACTIVE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"


def inert(text: str) -> str:
    """The text with everything that a terminal would act on spelled out, such as ``\\x1b``."""
    if text.isascii() and text.replace("\n", "").isprintable():
        return text
    return re.sub(_ACTIVE, lambda match: ascii(match[0])[1:-1], text)
