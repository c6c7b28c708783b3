import pytest

from tests.support import add_problem

LEDGER = """
from typing import NamedTuple

from judge.kit import *


class Pay(NamedTuple):
    name: str
    amount: int


class Owed(NamedTuple):
    name: str


class Richest(NamedTuple):
    pass


class Ends(NamedTuple):
    pass


class Book(NamedTuple):
    accounts: list
    commands: list


class Ledger(Problem):
    id = "ledger"
    title = "Ledger"
    tags = ("commands",)
    limits = Limits(1, 256)
    random_tests = 10
    format = Format(
        Line(Int("q", 1, 30)),
        Line(
            Keyword(100),
            Int("n", 1, 3),
            Tuples("accounts", "n", Word("owner", "ab", 1, 2), Int("money", 1, 9)),
        ),
        Commands(
            "commands",
            "q-1",
            Command(
                200, Word("name", "ab", 1, 2), Int("amount", 1, 2**40), into=Pay, function="pay"
            ),
            Command(300, Word("name", "ab", 1, 2), into=Owed, function="owed", returns="long"),
            Command("top", into=Richest, function="richest", returns="string"),
            Command(500, into=Ends, function="ends", returns="list"),
        ),
        into=Book,
    )

    def generate(self, rng, size):
        return self.drawn(rng, q=rng.scaled(size, 2, 30))

    def solve(self, case, trace):
        held, lines = {}, []
        for each in [*(Pay(*account) for account in case.accounts), *case.commands]:
            if isinstance(each, Pay):
                held[each.name] = held.get(each.name, 0) + each.amount
            elif isinstance(each, Owed):
                lines.append(held.get(each.name, 0))
            elif isinstance(each, Richest):
                lines.append(min(held, key=lambda name: (-held[name], name)))
            else:
                lines.append([min(held.values()), max(held.values())])
        return lines


@hookimpl
def judge_problems():
    return [Ledger()]
"""


@pytest.fixture
def ledger(home):
    samples = add_problem(home, LEDGER, "ledger") / "samples"
    samples.mkdir(exist_ok=True)
    (samples / "1.in").write_text("5\n100 2 a 3 b 4\n200 a 2\n300 a\ntop\n500\n")
    (samples / "1.ans").write_text("5\na\n4 5\n")
