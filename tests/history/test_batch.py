"""How the jobs of an import or a rejudge share the machine."""

from dataclasses import replace

from judge.building.source import source_from_bytes
from judge.engine.engine import Workbench
from judge.grading.results import Result, Verdict
from judge.solving.batch.jobs import Job
from judge.solving.batch.pool import judge_all
from judge.solving.batch.solving import judge_job
from tests.support import RIGHT, TOTAL, add_problem

MEETING = """
    def check(self, case, expected, actual):
        import os, time
        (self.folder.parent.parent / f"here-{os.getpid()}").touch()
        while len(list(self.folder.parent.parent.glob("here-*"))) < 2:
            time.sleep(0.01)

@hookimpl"""


def job(key, text):
    return Job(key, "total", source_from_bytes("a.py", text.encode()), "python")


def test_two_solutions_are_judged_at_once(home):
    add_problem(home, TOTAL.replace("\n@hookimpl", MEETING))
    finished = judge_all([job(0, "print('a')"), job(1, "print('b')")], 2, 2)
    assert [result.report.verdict for _, result in finished] == ["AC", "AC"]


def test_a_time_out_comes_last(home):
    add_problem(home, TOTAL.replace("seconds=1,", "seconds=0.3,"))
    jobs = [job(0, "while True: pass"), *(job(n, f"# {n}\n{RIGHT}") for n in (1, 2, 3))]
    *others, (last, result) = judge_all(jobs, 4, 2)
    assert (last.key, last.suspect.verdict, result.report.verdict) == (0, "TLE", "TLE")
    assert [result.report.verdict for _, result in others] == ["AC"] * 3


def test_a_time_out_that_does_not_happen_alone_is_dropped(total):
    with Workbench() as bench:
        right = judge_job(bench, job(0, RIGHT), alone=True).report
        crowded = (*right.results[:2], Result(right.results[2].test, Verdict.TLE, 1001, 1))
        suspect = replace(right, verdict=Verdict.TLE, results=crowded)
        again = judge_job(bench, replace(job(0, RIGHT), suspect=suspect), alone=True).report
    assert (again.verdict, again.tests_passed) == ("AC", right.tests_total)
