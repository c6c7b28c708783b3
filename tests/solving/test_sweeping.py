"""The small inputs that are tried before AC, and tests that are made as they are needed."""

import pytest

from judge.api import Judge, JudgeError
from judge.building.source import read_source
from judge.engine.engine import Engine
from judge.grading.outputs import digest
from judge.grading.suite import Suite
from judge.grading.sweep import sweep_tests
from judge.solving.solution import judge_task, make_task
from judge.solving.sweeping import swept
from tests.support import RIGHT, ROOT, TOTAL, TOTAL_TESTS, add_problem

SWEEPING = TOTAL.replace("sweep_tests = 10", "sweep_tests = 120")
# No fixed test has a lone value in the fifties.
RARELY_WRONG = (
    "n = input()\nt = sum(map(int, input().split()))\nprint(t + (n == '1' and t // 10 == 5))"
)


@pytest.fixture
def judge(total, home):
    add_problem(home, SWEEPING)
    with Judge() as judge:
        yield judge


def test_a_solution_that_passes_the_tests_can_still_fail_the_sweep(judge, cli):
    path = cli.write("a.py", RARELY_WRONG)
    unswept = judge.submit("total", path, sweep=False)
    assert (unswept.verdict, unswept.swept) == ("AC", 0)
    assert judge.why("total", path).failure.input == "1\n50\n"
    result = judge.submit("total", path)
    assert (result.verdict, result.failure.input) == ("WA", "1\n50\n")
    assert (result.tests_passed, result.tests_total) == (TOTAL_TESTS, TOTAL_TESTS + 1)
    last = judge.submission(result.id).report.results[-1]
    assert (last.test, last.verdict) == (f"sweep-{result.swept + 1}", "WA") and last.memory_kb > 0


def test_a_rejudge_sweeps(judge, cli):
    judge.submit("total", cli.write("a.py", RARELY_WRONG), sweep=False)
    assert [(row.before, row.verdict) for row in judge.rejudge()] == [("AC", "WA")]


def test_a_pass_is_counted_apart_from_the_tests(judge, cli):
    path = cli.write("a.py", RIGHT)
    said = cli("submit", "total", path, code=0).out
    assert f"{TOTAL_TESTS} of {TOTAL_TESTS} tests" in said and "120 small inputs passed" in said
    assert "small inputs" not in cli("submit", "total", path, "--no-sweep", code=0).out


def test_in_cases_the_same_inputs_come_in_groups(judge, cli):
    loop = "for case in range(1, int(input()) + 1):\n n = input()\n"
    loop += " t = sum(map(int, input().split()))\n"
    right = judge.submit("total", cli.write("a.py", loop + " print(f'#{case}', t)"))
    assert (right.style, right.verdict, right.swept) == ("cases", "AC", 24)
    wrong = loop + " print(f'#{case}', t + (n == '1' and t // 10 == 5))"
    assert judge.submit("total", cli.write("a.py", wrong)).failure.input == "1\n1\n50\n"


def test_an_exam_hides_the_input(judge, cli):
    judge.start_exam("total", folder=cli.folder)
    result = judge.submit("total", cli.write("a.py", RARELY_WRONG))
    assert (result.verdict, result.failure.input) == ("WA", None)
    assert result.results[-1].test == f"#{TOTAL_TESTS + 1}"


@pytest.mark.parametrize("fault", ["return Numbers([100])", "raise KeyError"])
def test_a_generator_that_fails_only_in_the_sweep_takes_no_ac_away(judge, cli, home, fault):
    line = "    def generate(self, rng, size):\n"
    add_problem(home, SWEEPING.replace(line, f"{line}        if size < 0.05: {fault}\n"))
    result = judge.submit("total", cli.write("a.py", RIGHT))
    assert result.verdict == "AC" and "not all tried" in result.warnings[0]


def test_a_generator_that_makes_nothing_small_is_soon_left_alone(judge, cli, home):
    large = "open(self.folder.parent / 'calls', 'a').write('.'); return Numbers([99] * 2000 or "
    source = SWEEPING.replace("return Numbers(", large).replace('"n", 1, 50', '"n", 1, 2000')
    add_problem(home, source)
    for _ in range(2):
        assert judge.submit("total", cli.write("a.py", RIGHT)).swept == 0
    assert (home / "problems" / "calls").stat().st_size < 20


def test_a_damaged_cache_is_made_again(judge, cli, home):
    path = cli.write("a.py", RIGHT)
    judge.submit("total", path)
    file = max(home.glob("cache/tests/total-*/inputs"), key=lambda each: each.stat().st_mtime)
    whole = file.read_bytes()
    file.write_bytes(whole[:50] + bytes([whole[50] ^ 1]) + whole[51:])
    assert judge.submit("total", path).swept == 120 and file.exists()


def test_the_sweep_is_the_same_everywhere():
    with Engine() as engine:
        tests = list(sweep_tests(engine.problem("cctv")))
    assert len({test.input() for test in tests}) == 300
    assert digest(b"".join(test.input() for test in tests)) == "d1b2e9186d1017fedb1d5d5edca77bd9"


def test_the_sweep_alone_rejects_the_merge_that_counts_only_on_the_fifth_move():
    wrong = ROOT / "problems" / "tiles-2048" / "wrong" / "counts_only_the_fifth_move.py"
    with Engine() as engine:
        guarded = engine.problem("tiles-2048")
        task = make_task(engine, guarded, read_source(wrong))
        graded = swept(engine, guarded, judge_task(engine, task, Suite(())))
    assert graded.report.verdict == "WA" and graded.failed.test.name.startswith("sweep-")


def test_a_failed_sample_waits_for_no_large_test(judge, cli, home):
    slow = "        __import__('time').sleep(0.3); (self.folder.parent / 'made').touch()\n"
    line = "    def edge_cases(self, rng):\n"
    add_problem(home, SWEEPING.replace(line, line + slow).replace("tests = 5", "tests = 200"))
    judge.lock_problem("total")
    (home / "problems" / "made").unlink()
    result = judge.submit("total", cli.write("a.py", "print(0)"), shrink=False)
    assert result.failure.test == "sample-1" and not (home / "problems" / "made").exists()


def test_nobody_is_accepted_on_a_lock_that_lacks_a_test(judge, cli, home):
    judge.lock_problem("total")
    add_problem(home, SWEEPING.replace("[99] * 50)", "[99] * 50); yield 'new', Numbers([7, 7])"))
    for _ in range(2):
        with pytest.raises(JudgeError, match="out of date"):
            judge.submit("total", cli.write("a.py", RIGHT))
