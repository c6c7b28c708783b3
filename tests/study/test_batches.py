"""How the jobs of an import or a rejudge share the machine."""

from contextlib import closing
from dataclasses import replace

import pytest

from judge.building.source import source_from_bytes
from judge.engine.engine import Engine
from judge.engine.request import EnginePool, Request
from judge.grading.results import Result, Verdict
from judge.settings import Settings
from judge.solving.jobs import Job
from judge.solving.submitting import judge_job
from judge.study.batches import BatchRow, judge_all
from tests.support import RIGHT, TOTAL, add_problem

MEETING = """
    def check(self, case, expected, actual):
        import os, time
        (self.folder.parent.parent / f"here-{os.getpid()}").touch()
        while len(list(self.folder.parent.parent.glob("here-*"))) < 2:
            time.sleep(0.01)

@hookimpl"""


def job(text):
    return Job("total", source_from_bytes("a.py", text.encode()), "python", shrink=False)


@pytest.fixture
def verdicts():
    """In the order in which they come, on two cores."""

    def verdicts(*texts):
        jobs = ((BatchRow(), job(text)) for text in texts)
        finished = judge_all(Request(pool, Settings(jobs=2)), jobs, "", 0, len(texts))
        return [judged.report.verdict for _, judged in finished]

    with closing(EnginePool()) as pool:
        yield verdicts


def test_two_solutions_are_judged_at_once(home, verdicts):
    add_problem(home, TOTAL.replace("\n@hookimpl", MEETING))
    assert verdicts("print('a')", "print('b')") == ["AC", "AC"]


@pytest.mark.slow
def test_a_time_out_comes_last(home, verdicts):
    add_problem(home, TOTAL.replace("seconds=1,", "seconds=0.3,"))
    others = (f"# {n}\n{RIGHT}" for n in (1, 2, 3))
    assert verdicts("while True: pass", *others) == ["AC", "AC", "AC", "TLE"]


def test_a_time_out_that_does_not_happen_alone_is_dropped(total):
    with Engine() as engine:
        right = judge_job(engine, job(RIGHT)).report
        crowded = (*right.results[:2], Result(right.results[2].test, Verdict.TLE, 1001, 1))
        suspect = replace(right, verdict=Verdict.TLE, results=crowded)
        again = judge_job(engine, replace(job(RIGHT), suspect=suspect)).report
    assert (again.verdict, again.tests_passed) == ("AC", right.tests_total)
