"""Doing a language's one-off work, such as a precompiled header, in the background.

The work runs in a detached process of low priority, confined and limited like any compiler, so no
verdict waits for it and it outlives a short command. Run as a module, this is that process.
"""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from judge import home
from judge.building.cache import cached_folder, digest, discard_folder, find_folder, is_lasting
from judge.building.toolchain import Toolchain
from judge.errors import JudgeError
from judge.kit.language import Speedup
from judge.sandbox.api import Budget, Command
from judge.settings import Settings

_KIND = "speedups"
_SEAL = ".sizes"
_REFUSED = ".refused"
_MIN_CACHE_MB = 256
_NICENESS = 19
_RETRY_SECONDS = 30 * 60
_BUDGET = Budget(
    cpu_seconds=90, memory_mb=2048, wall_seconds=300, output_bytes=512 << 20, stack_mb=64
)


def ready_speedup(speedup: Speedup, tools: Toolchain) -> Path | None:
    """The finished work, unless it has been damaged since: compilers take it on trust."""
    folder = find_folder(_KIND, _key(speedup, tools))
    if folder is None or (folder / _REFUSED).exists():
        return None
    with suppress(OSError):
        if (folder / _SEAL).read_text(encoding="ascii") == _seal(folder):
            return folder
    discard_folder(folder)
    return None


def refuse_speedup(folder: Path) -> None:
    """Leave only a note that the compiler cannot load this, so that it is not made again."""
    with suppress(OSError):
        (folder / _REFUSED).touch()
        for path in folder.rglob("*"):
            if path.is_file() and path.name != _REFUSED:
                path.unlink()


def start_speedup(speedup: Speedup, tools: Toolchain, command: Command, settings: Settings) -> None:
    """Start the work, unless it is done, under way, or failed a short while ago."""
    key = _key(speedup, tools)
    if settings.cache_mb < _MIN_CACHE_MB or find_folder(_KIND, key) or not is_lasting():
        return
    with suppress(OSError):
        order = _claim(key)
        work = {
            "key": key,
            "niceness": _NICENESS,
            "argv": command.argv,
            "readable": [str(path) for path in command.readable],
            "env": dict(command.env),
            "files": dict(speedup.files),
        }
        order.write_text(json.dumps(work), encoding="ascii")
        creationflags = 0
        if sys.platform == "win32":
            creationflags = (
                subprocess.CREATE_NO_WINDOW
                | subprocess.CREATE_NEW_PROCESS_GROUP
                | subprocess.IDLE_PRIORITY_CLASS
            )
        env = dict(os.environ)
        if env.get("JUDGE_HOME"):  # It may be relative to a folder that the worker is not in.
            env["JUDGE_HOME"] = str(home.cache_root().parent)
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(order)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=order.anchor,
            env=env,
            start_new_session=True,
            creationflags=creationflags,
        )
        threading.Thread(target=worker.wait, daemon=True).start()  # Leaves no zombie.


def _key(speedup: Speedup, tools: Toolchain) -> str:
    return digest(tools.identity, speedup.build, sorted(speedup.files.items()))


def _seal(folder: Path) -> str:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != _SEAL)
    return digest(sorted((path.name, path.stat().st_size) for path in files))


def _claim(key: str) -> Path:
    """A file that only one judge gets to create. Raises `FileExistsError` for the others."""
    claim = home.cache_root() / _KIND / f".claim-{key}"
    with suppress(FileNotFoundError):
        if time.time() - claim.stat().st_mtime > _RETRY_SECONDS:
            (claim / "order.json").unlink(missing_ok=True)
            claim.rmdir()
    claim.mkdir(parents=True)
    return claim / "order.json"


def _carry_out(order: Path) -> None:
    from judge.sandbox import open_runner

    work = json.loads(order.read_bytes())
    if sys.platform != "win32":
        os.nice(work["niceness"])
    readable = tuple(map(Path, work["readable"]))
    command = Command(tuple(work["argv"]), _BUDGET, readable, env=work["env"])

    def fill(folder: Path) -> None:
        for name, text in work["files"].items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        with closing(open_runner(1)) as runner:
            outcome = runner.run(replace(command, folder=folder))
        if outcome.exit_code or outcome.exceeded:
            raise JudgeError(outcome.stderr.decode(errors="replace"))
        (folder / _SEAL).write_text(_seal(folder), encoding="ascii")

    cached_folder(_KIND, work["key"], fill)
    order.unlink()
    order.parent.rmdir()


if __name__ == "__main__":
    _carry_out(Path(sys.argv[1]))
