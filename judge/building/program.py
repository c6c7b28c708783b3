"""A built solution, and the command that runs it under given limits."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judge.building.source import Source
from judge.building.templates import fill, fill_all
from judge.building.toolchain import PLATFORM, Toolchain
from judge.kit.language import Language, Recipe
from judge.sandbox.api import Budget, Command, Outcome
from judge.settings import Settings
from judge.text import tr, wordings

EXECUTABLE = "main.exe" if PLATFORM == "windows" else "main"
_STACK_MARGIN_MB = 8


@dataclass(frozen=True)
class Program:
    language: Language
    source: Source
    tools: Toolchain
    recipe: Recipe
    """The one that built, which is not always the first that was tried."""
    folder: Path
    extra_files: Mapping[str, bytes] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    """Those it was built under."""

    @property
    def toolchain(self) -> str:
        return self.tools.version

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(tr(*wordings(warning)) for warning in self.recipe.warnings)

    def command(self, seconds: float, memory_mb: int, args: Sequence[str] = ()) -> Command:
        """``seconds`` and ``memory_mb`` are final: the language's allowance is already in them."""
        stack_mb = self._stack_mb(memory_mb)
        values = {
            **self.tools.programs,
            "folder": self.folder,
            "source": self.folder / self.recipe.file,
            "program": self.folder / EXECUTABLE,
            "memory_mb": memory_mb,
            "stack_mb": stack_mb,
            "stack_kb": stack_mb << 10,
        }
        if self.language.runtime_stack_mb:
            stack_mb += _STACK_MARGIN_MB  # The runtime must notice an overflow before the system.
        env = {name: fill(value, values) for name, value in self.recipe.run_env.items()}
        if PLATFORM == "windows":  # A MinGW program finds its libraries through PATH.
            env.setdefault("PATH", search_path(self.tools))
        return Command(
            argv=(*fill_all(self.recipe.run, values), *args),
            budget=Budget(
                cpu_seconds=seconds,
                memory_mb=memory_mb + self.language.headroom_mb,
                wall_seconds=2 * seconds + 1,
                stack_mb=stack_mb,
            ),
            readable=(self.folder, *self.tools.readable),
            env=env,
        )

    def ran_out_of_memory(self, outcome: Outcome) -> bool:
        """Whether the run failed because an allocation did."""
        if outcome.exit_code == 0 or not self.language.out_of_memory:
            return False
        stderr = outcome.stderr.decode(errors="replace")
        return re.search(self.language.out_of_memory, stderr, re.MULTILINE) is not None

    def own_names(self, text: str) -> str:
        """A run's stderr, with the user's file name where it names the cached copy."""
        return own_names(text, self.recipe, self.folder)

    def _stack_mb(self, memory_mb: int) -> int:
        if self.recipe.context.stack_mb:
            return self.recipe.context.stack_mb
        # Just under the memory limit, so that endless recursion shows as what it is.
        roomy = memory_mb - _STACK_MARGIN_MB if memory_mb >= 64 else memory_mb
        return min(roomy, self.language.runtime_stack_mb or roomy)


def own_names(text: str, recipe: Recipe, folder: Path) -> str:
    for spelling in sorted({folder, folder.resolve()}, key=lambda path: -len(str(path))):
        text = text.replace(f"{spelling.as_uri()}/", "").replace(f"{spelling}{os.sep}", "")
    pattern = rf"(?<![\w/\\.-])(?:\.[/\\])?{re.escape(recipe.file)}(?!\w)"
    return re.sub(pattern, lambda _: recipe.context.name, text)


def search_path(tools: Toolchain) -> str:
    """A PATH on which the tools find their own helpers, such as the linker."""
    own = [str(Path(program).parent) for program in tools.programs.values()]
    system = os.get_exec_path() if PLATFORM == "windows" else ["/usr/bin", "/bin", "/usr/local/bin"]
    return os.pathsep.join(dict.fromkeys([*own, *system]))
