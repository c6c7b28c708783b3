"""Declaring a language: which tools it needs, and how they build and run a source file.

Commands are templates. A string is split at spaces first and filled in afterwards, so a path with
spaces stays one argument. These names in braces are filled in; other braces are left alone:

- each tool's name, such as ``{go}``: the path of that tool;
- ``{source}``, ``{program}``: the source file, and the executable that the build is to write;
- ``{folder}``: the folder that holds both. It is the build's working folder, and read-only later;
- ``{memory_mb}``, ``{stack_mb}``, ``{stack_kb}``: the limits of a run (in ``run`` and ``run_env``).

Every class with more than two fields takes keywords only, so that fields can be added.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from judge.kit.calls import FIXED_MAIN, Harness
from judge.kit.debugger import Debugger, DebugTarget
from judge.text import Text

Platform = Literal["linux", "macos", "windows"]


class Allowance(NamedTuple):
    """How a problem's base limit grows for a language: ``base * times + plus``."""

    times: float = 1
    plus: float = 0


class Probe(NamedTuple):
    """A question for a tool: its arguments, and a regular expression whose group is the answer."""

    args: tuple[str, ...]
    pattern: str = r"(\S.*)"


class Cause(NamedTuple):
    """Why a program failed, in the user's language, and the line of their file if it is known."""

    message: str
    line: int | None = None


class Rejected(Exception):
    """Raised by ``prepare`` to give a compile error without running the compiler."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.cause = Cause(message, line)


@dataclass(frozen=True)
class Tool:
    """A program on the user's machine. ``name`` is also its key in the toolchain settings."""

    name: str
    install: Mapping[Platform, str | Text] = field(default_factory=dict, kw_only=True)
    """A command or an address for each platform, shown when the tool is missing."""
    alternatives: tuple[str, ...] = field(default=(), kw_only=True)
    """Other names, or absolute paths, to try in order."""
    version: Probe = field(default=Probe(("--version",)), kw_only=True)
    """A program that fails this probe counts as missing."""
    locate: Probe | None = field(default=None, kw_only=True)
    """Finds the real program, or its installation folder, behind a launcher or a shim.

    Further matches name other folders that the tool has to read.
    """
    facts: Mapping[str, Probe] = field(default_factory=dict, kw_only=True)
    """Asked once for each installation; the answers are in `Context.facts`."""


@dataclass(frozen=True, kw_only=True)
class Context:
    """What a language's functions are told about the build in hand."""

    name: str
    """The name of the user's file."""
    platform: Platform
    version: str
    """The first tool's version."""
    facts: Mapping[str, str] = field(default_factory=dict)
    strict: bool = False
    """Exam rules: reject what would otherwise be forgiven with a warning."""
    stack_mb: int | None = None
    """The stack that the rules prescribe, if they do."""
    own_files: bool = False
    """The program is a problem's helper, which opens files on purpose."""


@dataclass(frozen=True, kw_only=True)
class Speedup:
    """Work done once, in the background, that makes later builds quicker but no different."""

    build: tuple[str, ...]
    """Run in a new folder that holds ``files``."""
    files: Mapping[str, str] = field(default_factory=dict)
    flags: tuple[str, ...]
    """Follow the compiler's name once the work is done; ``{speedup}`` is that folder."""
    complaint: str
    """Matches compiler output that blames the speed-up. The build is then repeated without it."""


@dataclass(frozen=True, kw_only=True)
class Resident:
    """A program that stays running, so that its runtime starts once for many inputs.

    It prints the line ``ready``. Then, again and again, it reads a line with a size and that many
    bytes of input, and prints a line with an exit code and a size, and that many bytes of output.
    It may end at any point: an ordinary process then does the work that it left.
    """

    files: Mapping[str, str]
    build: tuple[str, ...] = ()
    """Run once for each toolchain, in a new folder that holds ``files``."""
    run: tuple[str, ...]
    """``{resident}`` is that folder."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """One way to build and run one source. Change it with `dataclasses.replace`."""

    context: Context
    text: str
    """What is compiled. Every line must keep its number, so add code only at the end."""
    file: str
    """The name under which ``text`` is saved."""
    build: tuple[str, ...]
    run: tuple[str, ...]
    build_env: Mapping[str, str] = field(default_factory=dict)
    run_env: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    """Other files to save beside the source."""
    readable: tuple[Path, ...] = ()
    """Other folders that the build reads."""
    warnings: tuple[Text, ...] = ()
    speedup: Speedup | None = None


@dataclass(frozen=True, kw_only=True)
class Symptoms:
    """How a run failed."""

    stderr: str
    input_read: bool
    cut_short: bool
    """It ended well, but printed only the start of the answer."""
    silent: bool
    """It ended well, and printed nothing at all, on stderr either."""


class Suspect(NamedTuple):
    """A habit that may be why a run failed."""

    cause: Cause
    cure: Recipe | None = None
    """The same program without the habit: `cause` is shown only if this one does otherwise.

    Leave it out only where the source proves the cause.
    """


@dataclass(frozen=True, kw_only=True)
class Language:
    """A programming language, as returned from the ``judge_languages`` hook."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    extensions: tuple[str, ...]
    """With their dots. The first is given to new files."""
    tools: tuple[Tool, ...]
    """The first gives the toolchain's version; the others are looked for beside it first."""
    build: str | tuple[str, ...] = ()
    """Compiles, or checks the syntax. A failure is a compile error."""
    run: str | tuple[str, ...] = "{program}"
    build_env: Mapping[str, str] = field(default_factory=dict)
    run_env: Mapping[str, str] = field(default_factory=dict)
    time: Allowance = field(default=Allowance())
    """In seconds."""
    memory: Allowance = field(default=Allowance())
    """In megabytes."""
    starter: str = ""
    """The text of a new file."""
    cases_starter: str = ""
    """The same for the style ``cases``, with its loop over the cases."""
    harness: Harness | None = None
    """For the style ``functions``."""
    former_starters: tuple[str, ...] = ()
    """Those of earlier releases, which are no solutions either."""
    self_test: str
    """A program that reads two integers from one line and prints their sum."""

    by_extension: bool = True
    """False if the language is used only when asked for by name, as PyPy is."""
    headroom_mb: int = 0
    """Memory allowed over the limit, for a runtime whose heap is held to ``{memory_mb}``."""
    runtime_stack_mb: int | None = None
    """For a runtime that guards its own stack: the most that ``{stack_mb}`` should be."""
    out_of_memory: str | None = None
    """A regular expression for the stderr of a program whose allocation failed."""
    launch_failure: str | None = None
    """A regular expression for the stderr of a runtime that could not start."""
    literals: str | None = None
    """A regular expression for one comment or string. Invisible characters elsewhere are named."""

    claims: Callable[[str, str], bool] | None = None
    """From a file's name and text: is it this language, though its extension says otherwise?"""
    imports: Callable[[str], Iterable[tuple[str, int]]] | None = None
    """From a source's text: each name that it imports, with the line."""
    prepare: Callable[[Recipe], Recipe] | None = None
    """Adapts the recipe to one source and one toolchain, or raises `Rejected`."""
    repair: Callable[[Recipe, str], Iterable[Recipe]] | None = None
    """From a recipe and the compiler's complaints: other recipes that are worth trying."""
    explain_build: Callable[[Recipe, str], Cause | None] | None = None
    """From the compiler's complaints. By default, the first ``file:line: message`` in them."""
    explain_crash: Callable[[Recipe, str], Cause | None] | None = None
    """From a failed run's stderr. By default, the signal or the exit code."""
    instrument: Callable[[Recipe], Recipe | None] | None = None
    """A slower recipe with run-time checks, whose stderr is given to ``explain_crash``."""
    hook_files: Callable[[Recipe], Recipe | None] | None = None
    """A recipe that passes each opening of a file through a hook; None if the source has none.

    The hook leaves alone devices, and the reading of what the run itself wrote. It gives the
    standard stream for a path that ends in ``dev/stdin`` or ``dev/stdout``, and obeys these
    variables:

    - ``JUDGE_REPORT``: write ``\\njudge-opens r LINE PATH\\n`` to stderr, with ``w`` for writing;
    - ``JUDGE_INPUT``: any file that is read holds the input;
    - ``JUDGE_OUTPUT``: the file that this line of the source writes is the output.
    """
    watch: Callable[[Recipe], Recipe | None] | None = None
    """A recipe that behaves the same, and logs the changes of its variables for ``judge why``.

    The log's form is in docs/languages.md. None if this source cannot be watched.
    """
    suspects: Callable[[Recipe, Symptoms], Iterable[Suspect]] | None = None
    """Habits in the source that could give those symptoms. Each costs a build, so name few."""
    debug: Callable[[Recipe, DebugTarget], Iterable[tuple[Recipe, Debugger]]] | None = None
    """For ``judge debug``: recipes, each with its debugger. The first that builds is used."""
    warm: Callable[[Recipe], Resident | None] | None = None
    """For searches: runs the built solution on each input, keeping no state from one to the next.

    It has the limits and ``run_env`` of a run. None if this source has to start afresh each time.
    """
    warm_build: Callable[[Recipe], Resident | None] | None = None
    """For a `Judge` that lives on: a compiler, with the limits and ``build_env`` of a build.

    Its input is a zip of the files, and of ``.command`` with the build's words on a line each. Its
    output is a zip of what it made. A build that fails in it is repeated in the ordinary way.
    """

    def __post_init__(self) -> None:
        for name in ("aliases", "extensions"):
            if isinstance(getattr(self, name), str):
                raise ValueError(f"language {self.id!r}: {name} must be a tuple, not a string")
        if not self.id or self.id != "".join(self.id.lower().split()):
            raise ValueError(f"language {self.id!r}: the id must be one word in lower case")
        if not self.extensions or not all(e.startswith(".") for e in self.extensions):
            raise ValueError(f"language {self.id!r}: give extensions with dots, such as ('.go',)")
        if not self.tools or not all(isinstance(tool, Tool) for tool in self.tools):
            raise ValueError(f"language {self.id!r}: tools must hold at least one Tool")
        if not self.run:
            raise ValueError(f"language {self.id!r}: run must not be empty")

    def is_starter(self, text: str) -> bool:
        starters = self.starter, self.cases_starter, *self.former_starters
        return FIXED_MAIN in text[:200] or any(text.split() == each.split() for each in starters)

    def allow_seconds(self, base: float) -> float:
        return base * self.time.times + self.time.plus

    def allow_memory_mb(self, base: int) -> int:
        return round(base * self.memory.times + self.memory.plus)
