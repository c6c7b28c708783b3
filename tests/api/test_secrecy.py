"""Every call of the API during an exam, and all that it gives, reports or raises."""

import inspect
import pickle
import re
from pathlib import Path

import pytest
import typer

from judge.api import Judge, RequestError, events
from tests.support import RIGHT, TOTAL, add_problem, raised

# Each hidden input, its answer, and the smallest counterexample hold a number that begins 7654.
PROBLEM = (
    TOTAL.replace('"values", 0, 99', '"values", 0, 10**9')
    .replace("rng.ints(rng.scaled(size, 1, 50), 0, 99)", "[rng.randint(7654500, 7654999)]")
    .replace('"largest", Numbers([99] * 50)', '"hiddenname", Numbers([7654444])')
    .replace(
        '("math",)', '("hiddenname",); techniques = ("gravity", "hiddenname"); level = "Ruby I"'
    )
)
SECRET = re.compile(rb"(?<!\d)7654\d{3}(?!\d)|hiddenname|random-\d|saved-\d|Ruby")
LEAKY = """
import sys
_, values = input(), list(map(int, input().split()))
print(values, file=sys.stderr)
if max(values) > 7 * 10**6 + 654320: {}
print(sum(values))
"""
SOLUTIONS = {
    "wrong.py": LEAKY.format("values[0] += 1"),
    "crashes.py": LEAKY.format("raise KeyError(values)"),
    "passes.py": LEAKY.format("pass"),
    "padded.py": LEAKY.format("print(end='\\n')"),
}
LISTENER = """
from judge.kit import hookimpl
@hookimpl
def judge_submission_recorded(submission):
    with open("heard", "a") as file:
        print(submission, file=file)
@hookimpl
def judge_commands(app):
    app.command("hello")(lambda: None)
"""
REFUSED = {
    "generate": lambda j: j.generate("91234", seed=1),
    "generate_tests": lambda j: j.generate_tests("total", "made", seed=1),
    "solve": lambda j: j.solve("total", "1\n5\n"),
    "trace": lambda j: j.trace("total", submission=1),
    "run": lambda j: j.run("total", "wrong.py", submission=1),
    "debug": lambda j: j.debug("total", "wrong.py", vscode=True),
    "stress": lambda j: j.stress("total", "wrong.py"),
    "why": lambda j: j.why(submission=1),
    "cases": lambda j: j.cases("total"),
    "submit": lambda j: j.submit("total", "wrong.py", autosave=True),
    "verify_problems": lambda j: j.verify_problems("total"),
    "export_problem": lambda j: j.export_problem("total", "exported"),
    "hint": lambda j: j.hint("total"),
    "hints_seen": lambda j: j.hints_seen("total"),
    "explain": lambda j: j.explain("total"),
    "start_exam": lambda j: j.start_exam("cctv"),
}


def allowed(judge, heard):
    """Each call's name, with what it gave."""
    control = {"on_event": heard.append}
    for name in SOLUTIONS:
        yield "submit", judge.submit("total", name, every_test=True, **control)
    yield "run", judge.run("total", "crashes.py", **control)
    own = judge.run("total", "passes.py", input="2\n1000 234\n", **control)
    assert own.unchecked
    yield "run", own
    yield "debug", raised(RequestError, judge.debug, "cctv", "wrong.py", submission=1)
    yield "debug", raised(RequestError, judge.debug, "cctv", "wrong.py", case=1)
    Path("mine").mkdir()
    Path("mine/1.in").write_text("2\n1000 234\n")
    Path("mine/2.in").write_text("1\n7\n")
    Path("mine/2.ans").write_text("7\n")
    folder = judge.run("total", "passes.py", tests="mine", **control)
    assert [result.verdict for result in folder.results] == [None, "AC"]
    yield "run", folder
    yield "history", (rows := judge.history())
    for row in rows:
        yield "submission", judge.submission(row.id)
    yield "compare", judge.compare(1, 2)
    yield "last_fix", judge.last_fix("total")
    yield "set_note", judge.set_note(1, "a note")
    yield "cases", judge.cases()
    yield "add_cases", judge.add_cases("total", "1\n5\n")
    yield "remove_cases", raised(RequestError, judge.remove_cases, 1)
    yield "trace", raised(RequestError, judge.trace, "cctv", submission=1)
    yield "trace", raised(RequestError, judge.trace, "cctv", case=1)
    yield "why", raised(RequestError, judge.why, "total", "wrong.py")
    yield "why", raised(RequestError, judge.why, "cctv", "wrong.py", submission=1)
    yield "statement", judge.statement("total", worked=True)
    yield "lesson", judge.lesson("gravity")
    yield "path", judge.path()
    yield "next", judge.next()
    yield "problem_id", judge.problem_id("91234")
    yield "new_solution", judge.new_solution("total")
    yield "solutions", judge.solutions("total")
    yield "titles", judge.titles("total")
    yield "import_solutions", judge.import_solutions("old", **control)
    yield "rejudge", judge.rejudge("total", **control)
    yield "rejudge", judge.rejudge(ids=[1], **control)
    yield "backup", judge.backup("copy.db")
    yield "restore", judge.restore("copy.db")
    yield "repair", judge.repair()
    yield "new_problem", judge.new_problem("other", parent="drafts")
    yield "lock_problem", judge.lock_problem("total", **control)
    Path("mine/1.ans").write_text("1234\n")
    yield "import_problems", judge.import_problems("mine", id="mine", **control)
    yield "add_plugin_commands", judge.add_plugin_commands("hello", typer.Typer())
    yield "languages", judge.languages()
    yield "working_folder", judge.working_folder()
    for name in ("problems", "stats", "review", "report", "exam", "plugins", "plugin_commands"):
        yield name, getattr(judge, name)()


def secrets_in(*values):
    """Pickling reaches every field, shown or not."""
    shown = [value.to_json() for value in values if hasattr(value, "to_json")]
    return SECRET.findall(pickle.dumps((values, shown), protocol=0))


@pytest.fixture
def exam(judge, cli, home):
    """It runs. From before it there are submissions, a saved case and a file to import."""
    (home / "config.toml").write_text("shrink_seconds = 120\n[exam]\nbanned_imports = []")
    (add_problem(home, PROBLEM) / "names.ko.toml").write_text('tests.hiddenname = "7654000"')
    add_problem(home, LISTENER, "listener")
    for name, source in SOLUTIONS.items():
        cli.write(name, source)
    cli.write("old/total.py", SOLUTIONS["crashes.py"] + "# older")
    heard = []
    for name in ("wrong.py", "padded.py", "passes.py"):
        assert secrets_in(judge.submit("total", name, on_event=heard.append))
    assert secrets_in(heard) and secrets_in(judge.cases()) and secrets_in(Path("heard").read_text())
    Path("heard").unlink()
    judge.start_exam("total")


@pytest.mark.slow
def test_no_call_gives_a_hidden_test_away(judge, exam):
    made, heard = {*REFUSED, "close", "doctor", "finish_exam"}, []
    for name, call in REFUSED.items():
        error = raised(RequestError, call, judge)
        assert (name, error.code, secrets_in(error)) == (name, "exam-running", [])
    for name, result in allowed(judge, heard):
        assert (name, secrets_in(result, heard)) == (name, [])
        made.add(name)
    assert len(heard) > 20 and secrets_in(Path("heard").read_text()) == []
    methods = inspect.getmembers(Judge, inspect.isfunction)
    assert made == {name for name, _ in methods if not name.startswith("_")}
    assert b"7654321" in secrets_in(judge.finish_exam())


@pytest.mark.slow
def test_no_filter_tells_what_a_problem_takes(judge, exam):
    for wanted in ({"tags": ["gravity"]}, {"search": "gravity"}, {"level": "ruby"}):
        assert "total" not in [each.id for each in judge.problems(**wanted)]
    assert "total" not in [each.id for each in judge.lesson("gravity").problems]
    judge.finish_exam()
    assert [each.id for each in judge.problems(tags=["gravity"], level="ruby")] == ["total"]


@pytest.mark.slow
def test_doctor_gives_nothing_away_either(judge, exam):
    heard = []
    assert secrets_in(judge.doctor(on_event=heard.append), heard) == []


@pytest.mark.slow
def test_a_problem_named_by_its_folder_is_refused_too(judge, exam, home):
    folder = str(home / "problems" / "total")
    for call in (judge.verify_problems, lambda name: judge.export_problem(name, "out")):
        assert raised(RequestError, call, folder).code == "exam-running"


@pytest.mark.slow
def test_other_problems_stay_open(judge, exam, cli):
    assert judge.solve("cctv", judge.generate("cctv", seed=1))[0].answer
    assert judge.submit("total", cli.write("a.py", RIGHT)).verdict == "AC"


@pytest.mark.slow
def test_an_exam_that_begins_during_a_submission_hides_its_failure(judge, cli, home):
    def listen(event):
        if isinstance(event, events.Built):
            judge.start_exam("total")
        elif isinstance(event, events.Decided | events.Shrunk):
            heard.append(event)

    add_problem(home, PROBLEM)
    heard, file = [], cli.write("a.py", SOLUTIONS["wrong.py"])
    result = judge.submit("total", file, on_event=listen)
    assert (result.verdict, len(heard), secrets_in(result, heard)) == ("WA", 1, [])
