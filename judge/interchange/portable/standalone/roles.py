"""The command line of an exported ``.pyz``.

    build                          compile what needs it
    solve < INPUT                  print the answer
    input < INPUT                  Kattis's input validator
    answer INPUT < ANSWER          BAPCtools's answer validator
    output INPUT ANSWER DIR < OUT  Kattis's output validator
    INPUT OUTPUT ANSWER            oj's --judge-command

A fault of the program itself is a traceback and exit code 1, which Kattis takes for no verdict.
"""

import pickle
import sys
from pathlib import Path
from typing import Any

from judge.programs.conventions import KATTIS_ACCEPTED, KATTIS_REJECTED

WORKER_FILE = "worker.pickle"


def main(pickled: bytes) -> int:
    role, *args = sys.argv[1:] or [""]
    stdout, sys.stdout = sys.stdout.buffer, sys.stderr  # The problem's own code may print.
    worker: Any = pickle.loads(pickled)
    if role == "build":
        getattr(worker, "build", lambda: None)()
        return 0
    if role == "solve":
        stdout.write(worker.solve(sys.stdin.buffer.read()).encode())
        return 0
    if role == "input":
        return _told(worker.refusal(sys.stdin.buffer.read()), KATTIS_ACCEPTED, KATTIS_REJECTED)
    if role == "answer":
        reason = worker.objection(Path(args[0]).read_bytes(), sys.stdin.buffer.read())
        return _told(reason, KATTIS_ACCEPTED, KATTIS_REJECTED)
    if role == "output":
        case, expected = (Path(name).read_bytes() for name in args[:2])
        reason = worker.rejection(case, expected, sys.stdin.buffer.read())
        if reason is not None:
            Path(args[2], "judgemessage.txt").write_bytes(reason.encode(errors="replace") + b"\n")
        return KATTIS_ACCEPTED if reason is None else KATTIS_REJECTED
    if len(args) == 2:
        case, actual, expected = (Path(name).read_bytes() for name in (role, *args))
        return _told(worker.rejection(case, expected, actual), 0, 1)
    sys.stderr.write(__doc__)
    return 2


def _told(reason: str | None, accepted: int, rejected: int) -> int:
    if reason is None:
        return accepted
    sys.stderr.write(reason + "\n")
    return rejected
