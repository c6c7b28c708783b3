"""A validator or a checker in any language, built on the host and called in its own convention."""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from judge.programs.exit_codes import Convention, Ruling, checker_ruling, validator_ruling

_Done = subprocess.CompletedProcess[bytes]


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
        done = self._call((), case)
        return _objection(validator_ruling(self.convention, done.returncode, _said(done)), done)

    def rejection(self, case: bytes, expected: bytes, actual: bytes) -> str | None:
        texts = {"input": case, "output": self._tidy(actual), "answer": self._tidy(expected)}
        with tempfile.TemporaryDirectory() as folder:
            for name, data in texts.items():
                Path(folder, name).write_bytes(data)
            given, output, answer = (str(Path(folder, name)) for name in texts)
            if self.convention == "kattis":
                done = self._call((given, answer, folder + os.sep), texts["output"])
            else:
                done = self._call((given, output, answer), b"")
            notes = b" ".join(path.read_bytes() for path in Path(folder).glob("*message.txt"))
        ruling = checker_ruling(self.convention, done.returncode, _said(done))
        return _objection(ruling, done, notes.decode(errors="replace"))

    def _tidy(self, output: bytes) -> bytes:
        output = b"\n".join(line.rstrip(b" \t\r") for line in output.split(b"\n")).rstrip(b"\n")
        return output + b"\n" if output and self.final_newline else output

    def _call(self, args: tuple[str, ...], stdin: bytes) -> _Done:
        argv, env = _command(self.run, self.run_env, self.build())
        return subprocess.run([*argv, *args, *self.args], input=stdin, env=env, capture_output=True)


def _command(
    argv: tuple[str, ...], env: dict[str, str], folder: Path
) -> tuple[list[str], dict[str, str]]:
    def filled(word: str) -> str:
        return word.replace("{folder}", str(folder)).replace("{python}", sys.executable)

    return list(map(filled, argv)), {**os.environ, **{key: filled(v) for key, v in env.items()}}


def _said(done: _Done) -> str:
    return (done.stderr.strip() or done.stdout[:4096]).decode(errors="replace").strip()


def _objection(ruling: Ruling, done: _Done, notes: str = "") -> str | None:
    if ruling is Ruling.FAULT:
        raise RuntimeError(f"the program ended with exit code {done.returncode}: {_said(done)}")
    return None if ruling is Ruling.ACCEPTED else (notes or _said(done))[:4096]
