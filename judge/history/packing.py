"""Values as the history stores them."""

import hashlib
import json
import zlib
from typing import Any

from judge.grading.results import Failure, Report
from judge.text import tr, wordings

_KEPT_OUTPUT = 1 << 20


def source_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def storable(text: str) -> str:
    """SQLite takes only valid Unicode, which a file name or an argument need not be."""
    return text.encode(errors="replace").decode()


def figures(report: Report) -> dict[str, Any]:
    names = ("time_ms", "memory_kb", "tests_passed", "tests_total")
    return {"verdict": report.verdict.value, **{name: getattr(report, name) for name in names}}


def packed(failure: Failure) -> bytes:
    kept = {"actual": failure.actual and failure.actual[:_KEPT_OUTPUT]}
    values = vars(failure) | kept | {"message": packed_message(failure.message)}
    return zlib.compress(json.dumps(values).encode(), 1)


def unpacked(failure: bytes) -> Failure:
    values = json.loads(zlib.decompress(failure))
    return Failure(**values | {"message": unpacked_message(values["message"])})


def packed_message(message: str) -> str | list[str]:
    en, ko = wordings(message)
    return en if en == ko else [en, ko]


def unpacked_message(stored: str | list[str]) -> str:
    return stored if isinstance(stored, str) else tr(*stored)
