"""Which problems get the full contract under ``--rotate``, as there is no time in CI for all.

``python -m tests.problems.rotation`` gives it to those that have changed, and notes if all pass.
"""

import hashlib
import json
import os
import subprocess
import sys

from tests.support import ROOT

RECORD = ROOT / "tests" / "problems" / "verified.json"
TURNS = 10
TEST = "test_verify_finds_nothing_to_remark_on"
_FILE = "tests/problems/test_contract.py"
_SHARED = ("judge/kit", "judge/grading", "judge/authoring/verifying", _FILE)


def fingerprints(root=ROOT):
    """Of each problem's files, and under ``*`` of the code that bears on them all."""
    vectors = sorted((root / "tests" / "problems" / "vectors").iterdir())
    found = {"*": _digest(root, [root / name for name in _SHARED])}
    for folder in sorted(file.parent for file in (root / "problems").glob("*/problem.py")):
        own = [path for path in vectors if path.name.partition(".")[0] == folder.name]
        found[folder.name] = _digest(root, [folder, *own])
    return found


def changed(now, recorded):
    everything = now["*"] != recorded.get("*")
    return {name for name in now.keys() - {"*"} if everything or now[name] != recorded.get(name)}


def due(now, recorded, turn):
    return changed(now, recorded) | set(sorted(now.keys() - {"*"})[turn % TURNS :: TURNS])


def due_at_this_commit():
    commits = subprocess.check_output(["git", "rev-list", "--count", "HEAD"], cwd=ROOT)
    return due(fingerprints(), json.loads(RECORD.read_bytes()), int(commits))


def _digest(root, places):
    files = (path for place in places for path in (place, *place.rglob("*")) if path.is_file())
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in files):
        if "__pycache__" not in name:
            digest.update(name.encode() + hashlib.sha256((root / name).read_bytes()).digest())
    return digest.hexdigest()[:16]


if __name__ == "__main__":
    now = fingerprints()
    if tests := [f"{_FILE}::{TEST}[{n}]" for n in changed(now, json.loads(RECORD.read_bytes()))]:
        command = [sys.executable, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *tests]
        # With CI set, a missing toolchain is a failure and not a skip.
        if code := subprocess.call(command, cwd=ROOT, env=os.environ | {"CI": "true"}):
            sys.exit(code)
    RECORD.write_bytes(json.dumps(now, indent=0).encode() + b"\n")
