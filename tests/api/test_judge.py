"""What a program that uses `judge.api` relies on."""

import gc
import math
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import psutil
import pytest

from judge.api import Cancelled, Judge, JudgeError, RequestError, events
from tests.support import RIGHT, ROOT, TOTAL, TOTAL_TESTS, WRONG, WRONG_ON, add_problem, raised

VARYING = {"id", "time_ms", "memory_kb", "seconds"}


def steady(value):
    if isinstance(value, dict):
        return {name: steady(each) for name, each in value.items() if name not in VARYING}
    return list(map(steady, value)) if isinstance(value, list) else value


def test_a_submission_reports_each_stage_and_gives_the_smallest_input(judge, cli, total):
    heard = []
    result = judge.submit(None, cli.write("91234.py", WRONG), on_event=heard.append)
    assert (result.id, result.verdict, result.failure.input) == (1, "WA", WRONG_ON)
    told = [event for event in heard if not isinstance(event, events.Progress)]
    kinds = [type(event).__name__ for event in told]
    assert list(dict.fromkeys(kinds)) == ["Recognised", "Built", "TestDone", "Decided", "Shrunk"]
    assert told[kinds.index("Decided")].id == 1 and told[-1].failure.input == WRONG_ON
    assert [(row.id, row.verdict) for row in judge.history("total")] == [(1, "WA")]


@pytest.mark.slow
def test_a_result_gives_the_json_that_the_command_prints(judge, cli, total):
    file = cli.write("a.py", WRONG)
    judge.stress("total", file, seed=1)
    for result, command in (
        (judge.submit("total", file), "submit total a.py"),
        (judge.run("total", file), "run total a.py"),
        (judge.stress("total", file, seed=1), "stress total a.py --seed 1"),
    ):
        assert steady(result.to_json()) == steady(cli(*command.split(), "--json").json)
    for result, command in (
        (judge.start_exam("cctv") and judge.finish_exam(), "exam status"),
        (judge.problems(), "list"),
        (judge.history(), "history"),
        (judge.submission(1), "inspect 1"),
        (judge.cases(), "case list"),
        (judge.stats(), "stats"),
        (judge.review(), "review"),
        (judge.plugins(), "plugins"),
    ):
        assert result.to_json() == cli(*command.split(), "--json").json
    assert judge.generate("total", seed=4) == cli("gen", "total", "--seed", 4).out


@pytest.mark.slow
def test_threads_share_one_judge(judge, cli, total):
    def submit(number):
        heard, file = [], cli.write(f"{number}.py", f"# {number}\n{(RIGHT, WRONG)[number % 2]}")
        listen = lambda event: heard.append(threading.get_ident())  # noqa: E731
        result = judge.submit("total", file, shrink=False, on_event=listen)
        assert set(heard) == {threading.get_ident()}
        assert judge.submission(result.id).text.startswith(f"# {number}\n")
        return result.verdict

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(submit, range(6))) == ["AC", "WA"] * 3


def test_it_stays_warm_yet_sees_an_edit_and_leaves_no_process(cli, home, total):
    def processes():
        return set(psutil.Process().children()) - before

    before, file = set(psutil.Process().children()), cli.write("a.py", RIGHT)
    with Judge() as judge:
        assert judge.submit("total", file).tests_passed == TOTAL_TESTS
        warm = processes()
        add_problem(home, TOTAL.replace("random_tests = 5", "random_tests = 6"))
        assert judge.submit("total", file).tests_passed == TOTAL_TESTS + 1
        assert warm == processes() != set()
        below = [each for engine in warm for each in engine.children()]
    assert below and not processes() and not any(each.is_running() for each in below)
    assert raised(RequestError, judge.problems).code == "closed"


@pytest.mark.slow
def test_each_judge_keeps_to_its_own_home(judge, cli, tmp_path):
    add_problem(tmp_path)
    with Judge(home=tmp_path) as other:
        other.submit("total", cli.write("a.py", RIGHT))
        assert len(other.history()) == 1 and (tmp_path / "history.db").exists()
        assert judge.history() == [] and "total" not in [each.id for each in judge.problems()]


def cancel_at(kind):
    cancel = threading.Event()
    return {"cancel": cancel, "on_event": lambda event: isinstance(event, kind) and cancel.set()}


def test_cancelling_before_the_verdict_records_nothing(judge, cli, total):
    with pytest.raises(Cancelled):
        judge.submit("total", cli.write("a.py", "while True: pass"), **cancel_at(events.Built))
    assert judge.history() == []
    assert judge.submit("total", cli.write("b.py", RIGHT)).verdict == "AC"


def test_cancelling_after_the_verdict_keeps_it(judge, cli, total):
    file = cli.write("a.py", f"import time; time.sleep(0.2)\n{WRONG}")
    result = judge.submit("total", file, **cancel_at(events.Decided))
    assert (result.verdict, result.interrupted) == ("WA", True)
    assert judge.submission(result.id).verdict == "WA"


def test_closing_cancels_another_threads_call(judge, cli, total):
    built, file = threading.Event(), cli.write("a.py", "import time; time.sleep(60)")
    listen = lambda event: isinstance(event, events.Built) and built.set()  # noqa: E731
    with ThreadPoolExecutor(1) as thread:
        call = thread.submit(judge.run, "total", file, time_limit=60, on_event=listen)
        assert built.wait(60)
        judge.close()
        assert isinstance(call.exception(30), Cancelled)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "error"),
    [(events.Built, ValueError()), (events.Built, OSError()), (events.Decided, JudgeError("mine"))],
)
def test_a_listeners_exception_ends_the_call(judge, cli, total, kind, error):
    def listen(event):
        if isinstance(event, kind):
            raise error

    file = cli.write("a.py", WRONG)
    assert raised(Exception, judge.submit, "total", file, on_event=listen) is error
    assert judge.run("total", file).verdict == "AC"


FRESH = """
import sys
from concurrent.futures import ThreadPoolExecutor
from judge.api import Judge

def work(home):
    with Judge(home) as judge:
        return judge.add_cases("cctv", "1 1\\n0\\n"), judge.rejudge(), judge.history()

with ThreadPoolExecutor(4) as threads:
    assert list(threads.map(work, sys.argv[1:])) == [([1], [], [])] * 4
"""


@pytest.mark.slow
def test_threads_may_start_at_once_in_a_new_process_with_no_history(tmp_path):
    homes = [tmp_path / name for name in "abcd"]
    done = subprocess.run([sys.executable, "-c", FRESH, *homes], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_wrong_argument_is_the_callers_fault(judge, total):
    for call, options in (
        (partial(judge.generate, "total", seed=1), {"size": [math.nan, 7, "a"], "seed": ["a"]}),
        (partial(judge.run, "total", "a.py"), {"time_limit": [-1], "input": [["1"]]}),
        (partial(judge.stress, "total", "a.py"), {"count": [-1, 1.5], "seconds": [math.nan]}),
        (judge.problems, {"order": ["bogus"], "status": ["bogus"]}),
        (judge.history, {"limit": [-1]}),
        (judge.start_exam, {"minutes": [-5, 10**10]}),
        (Judge, {"jobs": [0]}),
    ):
        for name, values in options.items():
            for value in values:
                error = raised(RequestError, call, **{name: value})
                assert error.code == "bad-request" and str(error).startswith(f"{name} must be")
    assert judge.problem_id(91234) == "total"
    assert judge.problems(tags="math") == judge.problems(tags=["math"]) != []


def test_a_judge_that_is_dropped_closes_itself(total):
    before = psutil.Process().children()
    Judge().problem_id("total")
    gc.collect()
    assert psutil.Process().children() == before


def test_errors_have_their_codes(judge, cli, home, total):
    add_problem(home, "raise ValueError", "broken")
    file = cli.write("a.py", RIGHT)
    for kind, code, call in (
        (RequestError, "unknown-problem", lambda: judge.submit("totl", file)),
        (RequestError, "unknown-language", lambda: judge.submit("total", file, language="cobol")),
        (RequestError, "bad-file", lambda: judge.submit("total", "missing.py")),
        (RequestError, "invalid-input", lambda: judge.add_cases("total", "1\n100\n")),
        (RequestError, "not-found", lambda: judge.submission(7)),
        (RequestError, "bad-request", lambda: judge.history(since="someday")),
        (JudgeError, "plugin-failed", lambda: judge.statement("broken")),
    ):
        assert raised(kind, call).code == code
    (home / "config.toml").write_text('[toolchains]\nrustc = "/no/such/rustc"')
    rust = cli.write("a.rs", "fn main() {}")
    assert raised(RequestError, judge.run, "total", rust).code == "missing-toolchain"
    (home / "history.db").write_text("not a database")
    assert raised(JudgeError, judge.history).code == "history-unavailable"
    (home / "config.toml").write_text("jobs = [")
    assert raised(RequestError, judge.problems).code == "bad-settings"


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", [WRONG, "exit(7)", f"open('input.txt')\n{RIGHT}", f"print()\n{RIGHT}"]
)
def test_stored_messages_show_in_the_readers_language(judge, cli, total, monkeypatch, source):
    def said(report):
        return " ".join([report.failure.message if report.failure else "", *report.warnings])

    english = judge.submit("total", cli.write("a.py", source), shrink=False)
    monkeypatch.setenv("JUDGE_LANG", "ko")
    korean = judge.submit("total", "a.py", shrink=False)
    assert re.search("[가-힣]", said(korean)) and said(judge.submission(1).report) == said(korean)
    monkeypatch.setenv("JUDGE_LANG", "en")
    assert said(judge.submission(2).report) == said(english)


@pytest.mark.slow
def test_the_manuals_example_runs(judge, capsys, monkeypatch):
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    monkeypatch.chdir(ROOT)
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "AC" in capsys.readouterr().out
    methods = [name for name in vars(Judge) if not name.startswith("_")]
    assert [name for name in methods if not re.search(f"`{name}[`(]", page)] == []
    assert [name for name in events.__all__ if f"`{name}`" not in page] == []
    source = "".join(file.read_text(encoding="utf-8") for file in Path("judge").rglob("*.py"))
    codes = re.findall(r"^\| `([a-z-]+)` \| (?:2|3|130) \|", page, re.MULTILINE)
    assert len(codes) > 15 and [code for code in codes if f'"{code}"' not in source] == []
