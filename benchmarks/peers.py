"""The other local judges, each installed in an environment of its own on first use."""

import json
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import call

_REQUIREMENTS = {"oj": ["online-judge-tools==11.5.1", "setuptools"], "bt": ["bapctools"]}


def peer(command: str) -> Path:
    """The path of ``oj`` or ``bt``. ``JUDGE_PEERS`` names the folder that keeps them."""
    import fcntl  # Not on Windows, where the tests that import this module must still load.

    root = Path(os.environ.get("JUDGE_PEERS", Path(tempfile.gettempdir(), "judge-peers")))
    root.mkdir(parents=True, exist_ok=True)
    with (root / "lock").open("w") as lock:  # Tests in several processes ask at once.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (root / command / "installed").exists():
            _install(_REQUIREMENTS[command], root / command)
        _stop_update_check(root / "cache")
    return root / command / "bin" / command


def _install(requirements: list[str], folder: Path) -> None:
    uv = (sys.executable, "-m", "uv", "--system-certs")
    call(*uv, "venv", "--clear", "--python", sys.executable, folder)
    call(*uv, "pip", "install", "--compile-bytecode", "--python", folder, *requirements)
    (folder / "installed").touch()


def _stop_update_check(cache: Path) -> None:
    """oj asks the network for updates at start, unless its cache says that it just has."""
    versions = {"online-judge-tools": "11.5.1", "online-judge-api-client": "10.10.1"}
    checked = {name: {"time": 4102444800, "version": v} for name, v in versions.items()}
    (cache / "online-judge-tools").mkdir(parents=True, exist_ok=True)
    (cache / "online-judge-tools" / "pypi.json").write_text(json.dumps(checked))
    os.environ["XDG_CACHE_HOME"] = str(cache)
