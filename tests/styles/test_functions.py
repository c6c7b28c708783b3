import subprocess
import sys

import pytest

from tests.toolchains import need

PYTHON = """\
held, next, range = {}, [], None
reused = [0, 0]
def init(n, owner, money):
    held.clear()
    for each in zip(owner, money): pay(*each)
def pay(name, amount): held[name] = held.get(name, 0) + amount
def owed(name): return held.get(name, 0)
def richest(): return min(held, key=lambda name: (-held[name], name))
def ends():
    reused[:] = min(held.values()), max(held.values())
    return reused
"""
CPP = """\
#include <map>
#include <string>
#include <vector>
std::map<std::string, long long> held;
void pay(char name[], long long amount) { held[name] += amount; }
void init(int n, char owner[][256], int money[]) {
    held.clear();
    for (int i = 0; i < n; i++) pay(owner[i], money[i]);
}
long long owed(char name[]) { return held.count(name) ? held[name] : 0; }
std::string richest() {
    std::string best = held.begin()->first;
    for (auto &each : held) if (each.second > held[best]) best = each.first;
    return best;
}
std::vector<long long> ends() {
    long long low = held.begin()->second;
    for (auto &each : held) if (each.second < low) low = each.second;
    return {low, held[richest()]};
}
"""
JAVA = """\
import java.util.*;
public class UserSolution {
    TreeMap<String, Long> held = new TreeMap<>();
    public void init(int n, String[] owner, int[] money) {
        held.clear();
        for (int i = 0; i < n; i++) pay(owner[i], money[i]);
    }
    public void pay(String name, long amount) { held.merge(name, amount, Long::sum); }
    public long owed(String name) { return held.getOrDefault(name, 0L); }
    public String richest() {
        return Collections.max(held.keySet(), Comparator.comparing(held::get));
    }
    public long[] ends() { return new long[] {Collections.min(held.values()), owed(richest())}; }
}
"""
TOOLS = {"python": [], "cpp": ["g++"], "java": ["javac"]}
EVERY_LANGUAGE = pytest.mark.parametrize(
    ("language", "file", "source"),
    [
        ("python", "solution.py", PYTHON),
        pytest.param("cpp", "user.cpp", CPP, marks=pytest.mark.slow),
        pytest.param("java", "UserSolution.java", JAVA, marks=pytest.mark.slow),
    ],
    ids=["python", "cpp", "java"],
)


@EVERY_LANGUAGE
def test_the_stubs_build_and_filled_in_they_pass(cli, ledger, language, file, source):
    need(*TOOLS[language])
    cli("new", "ledger", "--style", "functions", "--lang", language, code=0)
    path = f"submissions/ledger/{file}"
    assert cli("run", path, "--json", code=1).json["verdict"] == "WA"
    (cli.folder / path).write_text(source)
    result = cli("submit", path, "--strict", "--json", code=0).json
    assert (result["verdict"], result["style"]) == ("AC", "functions")


@EVERY_LANGUAGE
def test_the_main_file_runs_beside_the_users_as_in_an_ide(cli, ledger, language, file, source):
    need(*TOOLS[language])
    cli("new", "ledger", "--style", "functions", "--lang", language, code=0)
    folder = cli.folder / "submissions" / "ledger"
    (folder / file).write_text(source)
    *builds, start = {
        "python": [[sys.executable, "main.py"]],
        "cpp": [["g++", "main.cpp", "user.cpp", "-o", "a.exe"], [str(folder / "a.exe")]],
        "java": [["javac", "Solution.java", file], ["java", "Solution"]],
    }[language]
    for build in builds:
        subprocess.run(build, cwd=folder, check=True)
    given = "2\n1\n100 1 b 1\n3\n100 1 a 7\n500\ntop\n"
    ran = subprocess.run(start, cwd=folder, input=given, text=True, capture_output=True, check=True)
    assert [line.rstrip() for line in ran.stdout.splitlines()] == ["#1", "#2 7 7", "a"]


def test_a_failure_is_the_shortest_list_of_calls(cli, ledger):
    file = cli.write("solution.py", PYTHON.replace("held.get(name, 0)\n", "held.get(name, -1)\n"))
    failure = cli("submit", "ledger", file, "--json", code=1).json["failure"]
    first, second = failure["calls"].splitlines()
    assert first.startswith('init(1, ["') and second.startswith('owed("') and second.endswith("→ 0")
    assert "Shortest failing calls" in cli("inspect", 1, code=0).out


def test_an_init_that_does_not_reset_is_named(cli, ledger):
    file = cli.write("solution.py", PYTHON.replace("held.clear()", "pass"))
    failure = cli("submit", "ledger", file, "--json", code=1).json["failure"]
    assert failure["carried_over"] and failure["calls"].count("init(") == 2


def test_a_missing_function_and_the_main_file_are_explained(cli, ledger):
    file = cli.write("solution.py", PYTHON.replace("owed", "owes"))
    assert "functions that are missing here: owed" in cli("run", "ledger", file, code=1).out
    cli("new", "ledger", "--style", "functions", "--lang", "python", code=0)
    assert "Give solution.py instead" in cli("submit", "submissions/ledger/main.py", code=2).err


def test_a_problem_or_a_language_without_the_style_says_so(cli, ledger):
    assert "It has: plain, cases" in cli("new", "taxi", "--style", "functions", code=2).err
    refused = cli("new", "ledger", "--style", "functions", "--lang", "rust", code=2)
    assert "Use C++, Java or Python" in refused.err


def test_the_statement_lists_the_functions(cli, ledger):
    shown = cli("show", "ledger", "--style", "functions", code=0).out
    assert "init(n, owner[], money[])" in shown and "#1 5" in shown
