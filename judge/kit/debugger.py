"""What a language is told, and what it answers, for ``judge debug``: see `Language.debug`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from judge.text import Text


@dataclass(frozen=True, kw_only=True)
class DebugTarget:
    """The solution to stop in."""

    path: Path
    """The user's own file, absolute."""
    text: str
    """Its text, before any change of the judge's."""
    folder: Path
    """Where the build is copied to, and the debugger starts. On Windows its path is ASCII."""
    input: Path
    """A file in that folder."""
    run: tuple[str, ...]
    """The command that runs the program there."""
    env: Mapping[str, str]
    """The variables to add for it."""
    stack_mb: int
    find: Callable[[str], str | None]
    """The path of a program, from beside the language's tools or from PATH."""


@dataclass(frozen=True, kw_only=True)
class Debugger:
    """How to stop in one build. Either way, the program must find the input on its stdin."""

    name: str
    command: tuple[str, ...]
    """Starts it in a terminal, stopped at the solution's first line. Empty if not installed."""
    keys: Text | str
    """Its commonest commands, in a line or two."""
    vscode: Mapping[str, object] | None = None
    """A launch configuration, without ``name``, ``request`` and ``cwd``."""
    extension: str = ""
    """The VS Code extension that this needs."""
