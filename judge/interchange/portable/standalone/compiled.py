"""A validator or a checker in any language, built on the host and called in its own convention."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from judge.programs import conventions
from judge.programs.conventions import Convention, Ruling, feedback, printed


@dataclass(frozen=True)
class Compiled:
    files: dict[str, bytes]
    compile: tuple[str, ...]
    run: tuple[str, ...]
    """In both commands, ``{folder}`` is where the files are and ``{python}`` this interpreter."""
    build_env: dict[str, str]
    run_env: dict[str, str]
    args: tuple[str, ...]
    convention: Convention
    final_newline: bool

    def build(self) -> Path:
        folder = Path(sys.argv[0]).absolute().with_name("built")
        if folder.is_dir():
            return folder
        # Renamed when it is whole, since oj may start several checkers at once.
        draft = folder.with_name(f"built-{os.getpid()}")
        try:
            for name, data in self.files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(data)
            if self.compile:
                argv, env = _command(self.compile, self.build_env, draft)
                subprocess.run(argv, env=env, cwd=draft, stdout=sys.stderr, check=True)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return folder

    def refusal(self, case: bytes) -> str | None:
        return self._ask(conventions.validator_ruling, [], case)

    def rejection(self, case: bytes, expected: bytes, actual: bytes) -> str | None:
        texts = (
            t.decode(errors="surrogateescape") for t in (case, *map(self._tidy, (expected, actual)))
        )
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name).resolve()
            args, stdin = conventions.checker_call(self.convention, folder, *texts)
            said = self._ask(
                conventions.checker_ruling, args, stdin.encode(errors="surrogateescape")
            )
            return None if said is None else feedback(folder, "teammessage", "judgemessage") or said

    def _tidy(self, output: bytes) -> bytes:
        output = b"\n".join(line.rstrip(b" \t\r") for line in output.split(b"\n")).rstrip(b"\n")
        return output + b"\n" if output and self.final_newline else output

    def _ask(
        self, rule: Callable[[Convention, int, str], Ruling], args: list[str], stdin: bytes
    ) -> str | None:
        argv, env = _command(self.run, self.run_env, self.build())
        done = subprocess.run([*argv, *args, *self.args], input=stdin, env=env, capture_output=True)
        said = printed(done.stdout, done.stderr)
        if (ruling := rule(self.convention, done.returncode, said)) is Ruling.FAULT:
            raise RuntimeError(f"the program ended with exit code {done.returncode}: {said}")
        return None if ruling is Ruling.ACCEPTED else said[:4096]


def _command(
    argv: tuple[str, ...], env: dict[str, str], folder: Path
) -> tuple[list[str], dict[str, str]]:
    def filled(word: str) -> str:
        return word.replace("{folder}", str(folder)).replace("{python}", sys.executable)

    return list(map(filled, argv)), {**os.environ, **{key: filled(v) for key, v in env.items()}}
