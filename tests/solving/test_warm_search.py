"""Searching through the API: a warm process saves time, and decides nothing."""

import sys

import psutil
import pytest

from judge.api import Judge
from judge.api.events import Shrunk
from tests.sandbox.stage import eventually
from tests.support import RIGHT, TOTAL, WRONG, WRONG_ON, add_problem

# A language whose resident is a few lines of Python, and answers as each test tells it to.
PLUGIN = '''
from dataclasses import replace
from judge.languages.python import PYTHON

SERVE = """
import sys
print("ready", flush=True)
while size := sys.stdin.buffer.readline():
    numbers = list(map(int, sys.stdin.buffer.read(int(size)).split()))[1:]
    answer = str(ANSWER)
    sys.stdout.buffer.write(f"0 {len(answer)}\\\\n{answer}".encode())
    sys.stdout.flush()
"""

def warm(recipe):
    return Resident(files={"serve.py": SERVE}, run=("{python3}", "{resident}/serve.py"))

@hookimpl
def judge_languages():
    return [replace(PYTHON, id="own", aliases=(), extensions=(".own",), warm=warm)]
'''
IN_A_RESIDENT = "import sys; warm = 'resident' in ' '.join(sys.orig_argv)\n"


@pytest.fixture
def stress(total, tmp_path):
    def stress(text, name="a.py", count=40, **options):
        (tmp_path / name).write_text(text)
        return judge.stress("total", tmp_path / name, count=count, seed=1, **options)

    with Judge() as judge:
        yield stress


def residents():
    children = psutil.Process().children(recursive=True)
    return [each for each in children if "judge_resident" in str(each.as_dict()["cmdline"])]


def test_a_search_is_warm_but_for_its_first_input_and_leaves_nothing_running(stress):
    result = stress(RIGHT)
    assert (result.verdict, result.cases_tried, result.cases_warm) == ("AC", 40, 39)
    assert eventually(lambda: not residents())


def test_every_failure_that_is_told_comes_from_a_fresh_process(stress):
    events = []
    result = stress(
        IN_A_RESIDENT + "print(warm, file=sys.stderr)\n" + WRONG, on_event=events.append
    )
    failures = [each.failure for each in events if isinstance(each, Shrunk)] + [result.failure]
    assert len(failures) > 1 and {each.stderr.strip() for each in failures} == {"False"}
    assert result.failure.input == WRONG_ON


def test_a_failure_that_is_only_warm_is_no_failure(stress):
    result = stress(IN_A_RESIDENT + "warm and exit(1)\n" + RIGHT)
    assert (result.verdict, result.cases_tried, result.cases_warm) == ("AC", 40, 0)


def test_shrinking_that_is_misled_by_a_warm_process_goes_on_afresh(stress):
    result = stress(IN_A_RESIDENT + "warm and exit(print(-1))\n" + WRONG)
    assert (result.verdict, result.failure.input) == ("WA", WRONG_ON)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("verdict", "line"),
    [
        ("RE", "1 // 0"),
        ("TLE", "while True: pass"),
        ("MLE", "kept = [bytearray(b'x' * 10**7) for _ in range(40)]; sum(range(10**7))"),
        ("OLE", "while True: print('x' * 10**5)"),
    ],
)
def test_a_limit_or_a_crash_on_a_later_input_gets_its_verdict(stress, verdict, line):
    text = f"n = int(input())\nif n == 2:\n {line}\nprint(sum(map(int, input().split())))"
    result = stress(text, count=500)
    assert (result.verdict, result.failure.input.split()[0]) == (verdict, "2")


def test_a_redirected_input_is_served_warm_too(stress):
    result = stress("import sys\nsys.stdin = open('input.txt')\n" + RIGHT)
    assert (result.verdict, result.cases_warm) == ("AC", 39) and "redirect" in result.warnings[0]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines")
def test_a_resident_is_confined_like_any_run(stress, home):
    (home / "secret").write_text("1")
    attempts = f"""
for arguments in [({str(home / "secret")!r},), ({str(home / "made")!r}, "w")]:
    try: open(*arguments); escaped = True
    except PermissionError: escaped = False
    assert not escaped
"""
    assert stress(attempts + RIGHT).cases_warm == 39 and not (home / "made").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "warm"), [("sum(numbers)", 39), ("-1", 0), ("1 // 0", 0), ("print('junk')", 0)]
)
def test_a_plugin_can_offer_a_resident_and_a_broken_one_costs_only_time(stress, home, answer, warm):
    add_problem(home, TOTAL + PLUGIN.replace("ANSWER", answer))
    result = stress(RIGHT, "a.own")
    assert (result.language, result.verdict, result.cases_tried) == ("own", "AC", 40)
    assert result.cases_warm == warm
