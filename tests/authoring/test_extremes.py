import json

from judge.testing import check_problem
from tests.support import TOTAL, add_problem

PLAIN = (
    TOTAL.replace("values: list[int]", "k: int\n    values: list[int]")
    .replace('Int("n", 1, 50)', 'Int("n", 1, 50), Int("k", 1, 9)')
    .replace("Numbers(rng", "Numbers(5, rng")
    .replace("Numbers([", "Numbers(5, [")
)
TINY = """
    def tiny_cases(self, rng):
        yield "few", self.drawn(rng, n=(2, 3), k=5)
"""
IGNORES_K = """
    def extreme_case(self, rng, sizes):
        return self.drawn(rng, n=sizes["n"], k=1)
"""


def add(home, methods=""):
    folder = add_problem(home, PLAIN.replace("\n@hookimpl", f"{methods}\n@hookimpl"))
    (folder / "samples" / "1.in").write_text("3 5\n1 2 3\n")
    return folder


def extremes(cli, code):
    findings = cli("problem", "verify", "total", "--json", code=code).json[0]["findings"]
    return [(each["status"], each["detail"]) for each in findings if each["check"] == "extremes"]


def locked(cli, folder):
    cli("problem", "lock", "total", code=0)
    return {
        pin["name"]: pin
        for pin in map(json.loads, (folder / "tests.lock").read_text().splitlines())
    }


def test_a_problem_without_tiny_cases_gets_advice_and_passes(cli, home):
    add(home)
    [(status, detail)] = extremes(cli, code=0)
    assert status == "note" and "no test has k at its least" in detail and "tiny_cases" in detail
    assert "extremes" not in {finding.check for finding in check_problem("total")}


def test_tiny_cases_only_add_tests(cli, home):
    before = locked(cli, add(home))
    after = locked(cli, add(home, TINY))
    assert all(after[name] == pin for name, pin in before.items())
    corners = {"extreme-least", "extreme-greatest-n", "extreme-greatest-k"}
    assert after.keys() - before.keys() == corners | {f"tiny-few-{n}" for n in range(1, 9)}
    assert [status for status, _ in extremes(cli, code=0)] == ["ok"]


def test_a_missing_extreme_fails_with_its_remedy(cli, home):
    add(home, TINY + IGNORES_K)
    [(status, detail)] = extremes(cli, code=3)
    assert status == "failed" and "no test has k at its greatest." in detail
    assert "extreme_case" in detail and "size_bounds" in detail
    add(home, TINY + IGNORES_K + "\n    size_bounds = SizeBounds(k=None)\n")
    assert [status for status, _ in extremes(cli, code=0)] == ["ok"]


def test_crossing_extremes_without_tiny_cases_fails(cli, home):
    add(home, IGNORES_K.replace("k=1", 'k=sizes["k"]'))
    [(status, detail)] = extremes(cli, code=3)
    assert status == "failed" and "no tiny cases" in detail


def test_stress_tries_fresh_tiny_cases(cli, home):
    add(home, TINY.replace("k=5", "k=7") + "\n    tiny_tests = 0\n")
    wrong = "k = input().split()[1]\nprint(sum(map(int, input().split())) + (k == '7'))"
    file = cli.write("a.py", wrong)
    run = cli("stress", "total", file, "--seed", "1", "--count", "20", "--json", code=1)
    assert run.json["failure"]["test"] == "seed-1-tiny-few-1"


def test_a_mutant_that_only_a_tiny_case_exposes_is_held_against_the_tests(cli, home):
    file = add(home, TINY.replace("k=5", "k=7") + "\n    tiny_tests = 0\n") / "problem.py"
    rare = "return max(case.values) if case.k == 7 else sum("
    file.write_text(file.read_text("utf-8").replace("return sum(", rare), "utf-8")
    findings = cli("problem", "verify", "total", "--deep", "--json", code=3).json[0]["findings"]
    failed = [each["detail"] for each in findings if each["status"] == "failed"]
    assert any("max(case.values)  →  min(case.values)" in detail for detail in failed)
