"""What the first release stored opens whole. Nothing in ``stored/`` is ever written again."""

import json
import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("stored")
SHOWN = json.loads((STORED / "shown.json").read_bytes())
"""What the first release printed for each command, with ``--json``."""
BEST_RUN = """
input()
best = total = -101
for value in map(int, input().split()):
    total = max(total + value, value)
    best = max(best, total)
print(best)
"""


@pytest.fixture(autouse=True)
def the_day_after(monkeypatch):
    monkeypatch.setenv("TZ", "KST-9")
    monkeypatch.setenv("JUDGE_NOW", "2026-03-08T09:00:00+09:00")


@pytest.fixture
def old_home(home):
    return shutil.copytree(STORED / "home", home, dirs_exist_ok=True)


def without_additions(today, then):
    if isinstance(today, dict) and isinstance(then, dict):
        return {key: without_additions(today[key], then[key]) for key in then if key in today}
    if isinstance(today, list) and isinstance(then, list) and len(today) == len(then):
        return list(map(without_additions, today, then))
    return today


def assert_all_is_shown(cli):
    today = {command: cli(*command.split(), "--json", code=0).json for command in SHOWN}
    assert without_additions(today, SHOWN) == SHOWN
    source = "# 두 배로 만든다\r\nprint(int(input()) + 1)\r\n".encode("cp949")
    assert cli("inspect", 3, "--source", code=0).raw == source


def test_the_history_shows_what_it_showed(cli, old_home):
    assert_all_is_shown(cli)
    assert "정답은 '42'인데 출력은 '22'입니다" in cli("inspect", 3, code=0).out
    assert "expected '-1', found '0'" in cli("exam", "status", code=0, JUDGE_LANG="ko").out
    cli("report", "--out", "report.html", code=0)
    assert "더하기가 아니라 곱하기" in (cli.folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_backup_restores_whole(cli, old_home):
    (old_home / "history.db").unlink()
    backup = cli.write("backup.db", (STORED / "backup.db").read_bytes())
    assert cli("restore", backup, "--json", code=0).json["submissions"] == 8
    assert backup.read_bytes() == (STORED / "backup.db").read_bytes()
    assert_all_is_shown(cli)


def test_the_backup_adds_nothing_to_its_own_history(cli, old_home):
    backup = cli.write("backup.db", (STORED / "backup.db").read_bytes())
    added = cli("restore", backup, "--json", code=0).json
    assert [added[kind] for kind in ("submissions", "notes", "cases", "exams")] == [0, 0, 0, 0]


@pytest.mark.slow
def test_the_scaffolded_problem_judges_with_its_saved_cases(cli, old_home):
    result = cli("submit", "best-run", cli.write("a.py", BEST_RUN), "--json", code=0).json
    assert (result["id"], result["tests_passed"], result["tests_total"]) == (9, 20, 20)
    [verified] = cli("problem", "verify", "best-run", "--json", code=0).json
    display, *rest = verified["findings"]
    assert display["status"] == "note" and "placeholder" in display["detail"]
    assert {finding["status"] for finding in rest} == {"ok"}


@pytest.mark.slow
def test_the_imported_problem_judges_its_old_submissions_alike(cli, old_home):
    rows = cli("rejudge", "--id", 3, "--id", 4, "--id", 6, "--json", code=0).json
    assert {row["id"]: row["verdict"] for row in rows} == {3: "WA", 4: "RE", 6: "AC"}


def test_the_settings_hold(cli, old_home):
    source = cli.write("a.py", "import sys\nprint(2 * int(input()))\n")
    result = cli("run", "두 배", source, "--strict", "--json", code=0).json
    assert result["time_limit_ms"] == 10_000
    plugins = cli("plugins", "--json", code=0).json
    assert [(p["name"], p["status"]) for p in plugins if p["status"] != "ok"] == [
        ("snake", "disabled")
    ]
    exam = cli("exam", "start", "--problem", "twice", "--json", code=0).json
    profile = SHOWN["exam status"]["profile"]
    assert (exam["id"], without_additions(exam["profile"], profile)) == (2, profile)


@pytest.mark.slow
def test_the_export_imports_from_its_originals(cli):
    [row] = cli("problem", "import", STORED / "bestrun.tar.xz", "--json", code=0).json
    name = row["problem"]
    statement = (Path(row["folder"]) / "statement.ko.md").read_text(encoding="utf-8")
    original = (STORED / "home/problems/best-run/statement.ko.md").read_text(encoding="utf-8")
    assert set(original.splitlines()) <= set(statement.splitlines())
    result = cli("submit", name, cli.write("a.py", BEST_RUN), "--json", code=0).json
    # The package itself says 5 s, to which Python's extra time would be added.
    assert (result["tests_passed"], result["time_limit_ms"]) == (18, 5000)
    inputs = cli.write("good.in", "3\n5 -1 5\n"), cli.write("zeros.in", "1\n0\n")
    good, zeros = cli("solve", name, *inputs, "--json", code=2).json
    assert good["answer"] == "9\n"
    assert "some value must not be 0" in zeros["error"]
