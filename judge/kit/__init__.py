"""Everything that the author of a problem or a language imports."""

from judge.kit.hooks import hookimpl

__all__ = ["hookimpl"]
