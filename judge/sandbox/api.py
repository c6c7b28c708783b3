"""What every platform's back end offers: run a command under limits, and measure it."""

from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Protocol, Self

MAX_OUTPUT_BYTES = 16 << 20
KEPT_OUTPUT_BYTES = 64 << 10
"""How much of stderr, and of the stdout of a run stopped for its output, is handed back."""


@dataclass(frozen=True)
class Budget:
    cpu_seconds: float
    memory_mb: int
    """Resident memory, summed over the process and its children."""
    wall_seconds: float
    """Only for programs that sleep or wait: time spent queueing for a core is not held to it."""
    output_bytes: int = MAX_OUTPUT_BYTES
    stack_mb: int | None = None
    """None asks for as much as the memory limit, or as much as the system allows."""
    processes: int = 32
    poll_seconds: float = 0.01


@dataclass(frozen=True)
class Command:
    argv: tuple[str, ...]
    """``argv[0]`` is an absolute path."""
    budget: Budget
    readable: tuple[Path, ...] = ()
    """Files and folders that may be read and run, besides the system's own."""
    folder: Path | None = None
    """The writable working folder. None gives each run an empty scratch folder."""
    env: Mapping[str, str] = field(default_factory=dict)
    """Added to a minimal environment; the user's own is not passed on."""
    whole_stderr: bool = False
    """Hand all of it back, unless the run is stopped for a limit."""


class Exceeded(Enum):
    OUTPUT = "output"
    MEMORY = "memory"
    CPU = "cpu"
    WALL = "wall"
    PROCESSES = "processes"


@dataclass(frozen=True)
class Outcome:
    exit_code: int
    """Negative for death by that signal; on Windows, the status as an unsigned number."""
    exceeded: Exceeded | None
    """The limit that the run was stopped for, or that its final figures are over."""
    cpu_ms: int
    memory_kb: int
    stdout: bytes
    stderr: bytes
    """If long, its beginning and its end."""
    input_read: bool = True
    """It moved along stdin. Mapping stdin, or opening /dev/stdin anew, is not seen."""


@dataclass(frozen=True)
class Protection:
    """One line of ``judge doctor``: something that is, or is not, enforced here."""

    id: str
    description: str
    enforced: bool
    detail: str = ""


def is_plain(path: str) -> bool:
    """Whether any tool can take a path: on Windows, some fail on a space or a Korean letter."""
    return path.isascii() and " " not in path


class Runner(Protocol):
    """Runs commands, several at once.

    A command that cannot be launched, or that fails for a limit of the machine, is a `JudgeError`.
    """

    name: str
    jobs: int

    def run(self, command: Command, stdin: bytes = b"") -> Outcome:
        """Run once. This may be called between two results of an unfinished `map`.

        It then runs at once, beside the map's runs: close the map first to time a run alone.
        """

    def map(self, command: Command, inputs: Iterable[bytes]) -> Generator[Outcome, None, None]:
        """Run once for each input, in parallel, giving the outcomes in order.

        Inputs are drawn lazily, on the caller's thread, a bounded number ahead. Closing the
        generator ends the runs that are still under way. An exception from ``inputs`` is raised
        in its turn, after the outcomes of the inputs before it.
        """

    def start(self, command: Command, stdin: int, stdout: int) -> Callable[[], None]:
        """Start a run on these two ends of pipes, which it takes over, and give what ends it.

        Nothing is reported of it: however it ends, `stdout` is closed.
        """

    def protections(self) -> list[Protection]: ...

    def close(self) -> None:
        """End every process that this runner started."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
