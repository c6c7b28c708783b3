"""The order and the confirming of runs, against a runner whose outcomes are scripted."""

from itertools import islice
from types import SimpleNamespace

from judge.grading.grader import Allowance, Grader, allowance
from judge.grading.judging import compare_tokens
from judge.grading.suite import known_test
from judge.kit import Limits
from judge.languages import judge_languages
from judge.sandbox.api import Budget, Command, Exceeded, Outcome

LANGUAGES = {language.id: language for language in judge_languages()}


class CrowdedRunner:
    """Echoes its input. "slow" always times out, and "close" only in company."""

    jobs = 3

    def __init__(self):
        self.alone = []

    def run(self, command, stdin):
        self.alone.append(stdin)
        return Outcome(0, Exceeded.CPU if stdin == b"slow" else None, 1, 1, stdin, b"")

    def map(self, command, inputs):
        while batch := list(islice(inputs, self.jobs)):
            for stdin in batch:
                late = stdin in (b"slow", b"close")
                yield Outcome(0, Exceeded.CPU if late else None, 1, 1, stdin, b"")


def test_a_time_out_is_confirmed_alone_and_no_test_is_lost():
    runner, words = CrowdedRunner(), ["a", "close", "b", "close", "c", "slow", "d", "slow"]
    program = SimpleNamespace(command=lambda *_: Command(("echo",), Budget(1, 1, 1)))
    grader = Grader(program, runner, compare_tokens, Allowance(1, 1))
    attempts = list(grader.attempts(known_test(word, word, word) for word in words))
    assert [attempt.test.name for attempt in attempts] == words
    assert [a.verdict for a in attempts] == ["TLE" if word == "slow" else "AC" for word in words]
    assert runner.alone == [b"close", b"close", b"slow"]


def test_allowances():
    python, usual = LANGUAGES["python"], Limits(1, 512)
    assert allowance(usual, LANGUAGES["cpp"]) == Allowance(1, 512)
    assert allowance(usual, python, time_scale=2) == Allowance(10, 1056)
    assert allowance(Limits(1, 512, extra_time=False), python).seconds == 1
    own = Limits(0.3, 512, extra_time=False, language_seconds={"python": 1.3})
    assert [allowance(own, LANGUAGES[name]).seconds for name in ("python", "java")] == [1.3, 0.3]
