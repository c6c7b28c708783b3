"""Inputs with answers from outside a problem, to hold its reference against."""

import json
from pathlib import Path

from judge.errors import RequestError
from judge.grading.lock import Fixed, read_text
from judge.text import tr


def read_vectors(folder: Path, problem: str) -> list[Fixed]:
    """``<id>.jsonl``, with ``input`` and ``answer`` on each line; ``<id>/*.in`` with ``.ans``."""
    vectors = [
        Fixed(str(path), read_text(path), read_text(path.with_suffix(".ans")))
        for path in sorted((folder / problem).glob("*.in"))
    ]
    table = folder / f"{problem}.jsonl"
    lines = read_text(table).split("\n") if table.is_file() else []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                row = json.loads(line)
                vectors.append(Fixed(f"{table}:{number}", row["input"] + "", row["answer"] + ""))
        except (ValueError, KeyError, TypeError):
            raise RequestError(
                tr(
                    f'{table}, line {number}: expected {{"input": "...", "answer": "..."}}',
                    f'{table} {number}행: {{"input": "...", "answer": "..."}} 꼴이어야 합니다',
                )
            ) from None
    return vectors
