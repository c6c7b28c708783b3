"""A validator or a checker in any language, built on the host and called in its own convention."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

_TESTLIB_REJECTED = (1, 2, 4, 8)
# These runtimes answer an uncaught error with the very exit codes that testlib gives a meaning.
_UNCAUGHT = (
    r"(?m)^(Traceback \(most recent call last\):|Exception in thread \"|Node\.js v\d"
    r"|goroutine \d+ \[|Unhandled [Ee]xception)"
)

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
    kattis: bool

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
        if done.returncode == (42 if self.kattis else 0):
            return None
        if done.returncode < 0 and done.returncode != -signal.SIGABRT:
            raise _fault(done)
        return _said(done)

    def rejection(self, case: bytes, expected: bytes, actual: bytes) -> str | None:
        actual = b"\n".join(line.rstrip(b" \t\r") for line in actual.split(b"\n")).rstrip(b"\n")
        texts = {"input": case, "output": actual and actual + b"\n", "answer": expected}
        with tempfile.TemporaryDirectory() as folder:
            for name, data in texts.items():
                Path(folder, name).write_bytes(data)
            given, output, answer = (str(Path(folder, name)) for name in texts)
            if not self.kattis:
                done = self._call((given, output, answer), b"")
                if done.returncode == 0:
                    return None
                if done.returncode not in _TESTLIB_REJECTED or re.search(_UNCAUGHT, _said(done)):
                    raise _fault(done)
                return _said(done)
            done = self._call((given, answer, folder + os.sep), texts["output"])
            if done.returncode not in (42, 43):
                raise _fault(done)
            notes = b" ".join(path.read_bytes() for path in Path(folder).glob("*message.txt"))
            return None if done.returncode == 42 else notes.decode(errors="replace") or _said(done)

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
    return (done.stderr or done.stdout)[:4096].decode(errors="replace").strip()


def _fault(done: _Done) -> Exception:
    return RuntimeError(f"the program ended with exit code {done.returncode}: {_said(done)}")
