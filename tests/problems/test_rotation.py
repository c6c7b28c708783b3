"""No problem escapes the full contract for long, and none that has changed."""

import pytest

from tests.problems.rotation import TURNS, changed, due, fingerprints
from tests.problems.test_contract import PROBLEMS


def test_every_problem_has_one_turn():
    now = fingerprints()
    turns = [name for turn in range(TURNS) for name in due(now, now, turn)]
    assert sorted(turns) == sorted(PROBLEMS)


@pytest.mark.parametrize(
    ("file", "affected"),
    [
        ("problems/a/problem.py", {"a"}),
        ("problems/a/wrong/new.py", {"a"}),
        ("problems/c/problem.py", {"c"}),
        ("tests/problems/vectors/b.jsonl", {"b"}),
        ("judge/kit/formats/parts.py", {"a", "b"}),
        ("judge/grading/lock.py", {"a", "b"}),
        ("judge/cli/main.py", set()),
        ("problems/a/__pycache__/problem.pyc", set()),
    ],
)
def test_a_change_makes_a_problem_due(tmp_path, file, affected):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    for name in ("problems/a/problem.py", "problems/b/problem.py", "tests/problems/vectors/README"):
        write(name, "before")
    recorded = fingerprints(tmp_path)
    write(file, "after")
    now = fingerprints(tmp_path)
    assert changed(now, recorded) == affected
    assert all(affected <= due(now, recorded, turn) for turn in range(TURNS))
