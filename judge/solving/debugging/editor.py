"""What ``judge debug`` writes among the user's files: the input, and VS Code's configuration."""

import json
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge import home
from judge.decoding import MAX_SOURCE_BYTES, read_bytes
from judge.errors import bad_file
from judge.files import replace_file, write_file
from judge.solving.debugging.jsonc import with_entry

NAME = "judge debug"
_TASK = "judge debug: build"


def workspace_of(file: Path, current: Path) -> Path:
    """The folder that is likeliest to be open in the editor."""
    # The .vscode in the home folder holds extensions.
    around = [folder for folder in file.parents if not Path.home().is_relative_to(folder)]
    here = [current] if current in around else []
    used = (folder for folder in (*here, *around) if (folder / ".vscode").is_dir())
    return next(used, current if here else file.parent)


def input_file(workspace: Path) -> Path:
    return workspace / ".judge-debug" / "input.txt"


def write_input(workspace: Path, data: bytes) -> None:
    path = input_file(workspace)
    if not path.parent.exists():
        write_file(path.with_name(".gitignore"), "*\n")
    write_file(path, data)


def write_launch(workspace: Path, launch: Mapping[str, object], arguments: Sequence[str]) -> Path:
    """Before each launch, a task builds anew by ``judge debug`` with these arguments."""
    chosen = home.chosen.get() or os.environ.get("JUDGE_HOME")
    env = {"JUDGE_HOME": str(Path(chosen).expanduser().absolute())} if chosen else {}
    task = {
        "label": _TASK,
        "type": "process",
        "command": sys.executable,
        # -P, or a file of the user's such as queue.py would be imported in place of Python's.
        "args": ["-P", "-m", "judge", "debug", *arguments, "--vscode"],
        "options": {"cwd": str(workspace), "env": env},
        "problemMatcher": [],
    }
    entry = {"name": NAME, "request": "launch", **launch, "preLaunchTask": _TASK}
    tasks, launches = (workspace / ".vscode" / name for name in ("tasks.json", "launch.json"))
    edited = {
        tasks: _edited(tasks, "tasks", "label", task, "2.0.0"),
        launches: _edited(launches, "configurations", "name", entry, "0.2.0"),
    }
    for path, data in edited.items():
        if not path.exists():
            write_file(path, data)
        elif data != path.read_bytes():
            replace_file(path, data)
    return launches


def _edited(path: Path, array: str, key: str, entry: Mapping[str, object], version: str) -> bytes:
    """A comment in another encoding keeps its bytes."""
    data = read_bytes(path, MAX_SOURCE_BYTES) if path.exists() else b""
    try:
        text = with_entry(data.decode(errors="surrogateescape"), array, key, entry, version)
    except json.JSONDecodeError as error:
        raise bad_file(
            f"{path}, line {error.lineno}: {error.msg}. It was left as it is. Mend it, save it as "
            "UTF-8, and try again.",
            f"{path} {error.lineno}번째 줄을 읽을 수 없어 그대로 두었습니다({error.msg}). "
            "고쳐서 UTF-8로 저장한 뒤 다시 실행하세요.",
        ) from None
    return text.encode(errors="surrogateescape")
