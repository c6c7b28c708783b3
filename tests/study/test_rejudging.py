import json
import os
import signal

import pytest

from judge.history.database import Database
from judge.history.submissions import load_submission
from tests.history.stores import record, sample_history, sql, wait_for
from tests.support import RIGHT, TOTAL, WRONG, WRONG_ON, add_problem


def verdicts(run):
    return [(row["id"], row["previous_verdict"], row["verdict"]) for row in run.json]


@pytest.mark.slow
def test_it_lists_what_changed_and_keeps_the_earlier_result(call, home, total):
    record(home, RIGHT), record(home, WRONG), record(home, RIGHT, "TLE")
    out = call("rejudge", JUDGE_NOW="2020-01-01T00:00Z").out  # The clock is behind.
    assert "2  AC → WA" in out and "3  TLE → AC" in out and "2 changed, 1 the same" in out
    with Database(home / "history.db").reading() as connection:
        submission = load_submission(connection, 2)
    assert [each.report.verdict for each in submission.judgements] == ["AC", "WA"]
    assert (submission.summary.verdict, submission.report.failure.input) == ("WA", WRONG_ON)
    assert [case["input"] for case in call("case", "list", "--json").json] == [WRONG_ON]
    again = call("rejudge", "합 구하기", "--json")
    assert verdicts(again) == [(1, "AC", "AC"), (2, "WA", "WA"), (3, "AC", "AC")]
    assert len(sql(home / "history.db", "SELECT id FROM judgements")) == 9


@pytest.mark.slow
def test_each_is_judged_under_the_rules_it_was_submitted_with(cli, call, home, total):
    file = cli.write("total.py", f"import math\n{RIGHT}")
    (home / "config.toml").write_text('[exam]\nbanned_imports = ["math"]')
    call("submit", file)
    call("submit", file, "--strict", code=1)
    call("exam", "start", "-p", "total")
    call("submit", file, code=1)
    call("exam", "finish")
    (home / "config.toml").unlink()
    assert verdicts(call("rejudge", "--json")) == [
        (1, "AC", "AC"),
        (2, "CE", "CE"),
        (3, "CE", "CE"),
    ]


@pytest.mark.slow
def test_an_exam_is_skipped_while_it_runs_and_its_result_stands_after(call, home, total):
    call("exam", "start", "-p", "total")
    record(home, WRONG, exam_id=1)
    [row] = call("rejudge", 1, "--json").json
    assert (row["skipped"], row["verdict"], row["failure"]) == ("exam", None, None)
    [before] = call("exam", "finish", "--json").json["problems"]
    assert "result stands" in call("rejudge").out
    [after] = call("exam", "status", "--json").json["problems"]
    for problem in (before, after):
        del problem["submissions"][0]["failure"]
    assert after == before and after["solved"]
    assert call("history", "--json").json[0]["verdict"] == "WA"


@pytest.mark.slow
def test_a_number_is_a_problem_before_it_is_an_id(call, home):
    assert call("rejudge", "--json").json == [] and not (home / "history.db").exists()
    add_problem(home, TOTAL.replace("91234", "2"))
    for _ in range(3):
        record(home, "print(", "CE")
    as_problem = call("rejudge", 2, "--json")
    assert len(as_problem.json) == 3 and "--id 2" in as_problem.err
    assert [row["id"] for row in call("rejudge", 3, "--id", 2, "--json").json] == [2, 3]
    assert "No submission 9" in call("rejudge", 1, 9, code=2).err
    assert "No submission" in call("rejudge", "--id", 10**30, code=2).err
    assert "Did you mean" in call("rejudge", "totl", code=2).err


def test_a_problem_or_language_that_is_gone_keeps_its_verdict(call, home, total):
    path = sample_history(home)
    sql(path, "UPDATE submissions SET problem = 'gone' WHERE id = 1")
    sql(path, "UPDATE submissions SET language = 'cobol' WHERE id = 2")
    before = call("history", "--json").json
    rows = call("rejudge", "gone", 2, "--json").json
    assert [(row["skipped"], row["changed"]) for row in rows] == [("unavailable", False)] * 2
    assert call("history", "--json").json == before


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize("tests_change", [False, True])
def test_it_goes_on_after_ctrl_c(cli, call, home, total, tests_change):
    path = home / "history.db"
    record(home, RIGHT, "WA"), record(home, "while True: pass", "TLE")
    (home / "config.toml").write_text("time_scale = 100")
    judge = cli.start("rejudge", "--json", "--jobs", 1)
    wait_for(lambda: len(sql(path, "SELECT id FROM judgements")) == 3)
    judge.send_signal(signal.SIGINT)
    out, _ = judge.communicate(timeout=60)
    assert (judge.returncode, json.loads(out)[1]["skipped"]) == (130, "stopped")
    (home / "config.toml").write_text("time_scale = 0.5")
    if tests_change:
        add_problem(home, TOTAL.replace("random_tests = 5", "random_tests = 6"))
    resumed = call("rejudge", "--json", "--jobs", 1)
    assert verdicts(resumed) == [(1, "AC" if tests_change else "WA", "AC"), (2, "TLE", "TLE")]
    assert len(sql(path, "SELECT id FROM judgements")) == 4 + tests_change
    assert sql(path, "SELECT * FROM unfinished_rejudges") == []
