"""Commands that bring out each variant of each JSON document.

A story runs in a new home that has the problem ``total``. It calls ``pin(command, variant, *rest)``
for each document to keep.
"""

import json
import os
import shutil

from tests.solving.why import tides
from tests.support import RIGHT, TOTAL, WRONG, WRONG_ON, add_problem

CRASH = "input()\nraise ValueError('no')\n"
BROKEN = "def (\n"
CHATTY = "import sys\nsys.stdin = open('input.txt')\nprint('debug', file=sys.stderr)\n" + RIGHT
MARCH, MAY = ({"JUDGE_NOW": f"2026-{month}-02T10:00:00+09:00"} for month in ("03", "05"))


def practising(cli, home, pin):
    for verdict, source in {"WA": WRONG, "RE": CRASH, "CE": BROKEN, "AC": CHATTY}.items():
        pin("submit", verdict, "total", cli.write("main.py", source), **MARCH)
    cli("note", 1, "capped", code=0)
    pin("history", "some")
    pin("case list", "some")
    pin("stats", "some", **MAY)
    pin("review", "due", **MAY)
    pin("list", "solved", "--search", "91234")
    pin("list", "bundled", "--search", "15683")
    pin("backup", "some", "saved.db")
    pin("restore", "nothing new", "saved.db")
    pin("repair", "sound")
    pin("rejudge", "unchanged", "--id", 1)
    pin("inspect", "WA, rejudged", 1)
    pin("inspect", "RE", 2)
    pin("inspect", "CE", 3)
    pin("inspect", "AC", 4)
    plugin = home / "problems" / "total" / "problem.py"
    plugin.write_bytes(plugin.read_bytes().replace(b"sum(case.values)", b"sum(case.values) + 1"))
    (plugin.parent / "samples" / "1.ans").write_text("7\n")
    pin("rejudge", "changed", "--id", 4)
    shutil.rmtree(plugin.parent)
    pin("rejudge", "skipped", "--id", 4)


def trying(cli, home, pin):
    for name, text in {"ac.py": RIGHT, "wa.py": WRONG, "crash.py": CRASH, "ce.py": BROKEN}.items():
        cli.write(name, text)
    for name, text in {"good.in": WRONG_ON, "bad.in": "x\n"}.items():
        cli.write(name, text)
    pin("run", "AC", "total", "ac.py")
    pin("run", "WA", "total", "wa.py", "--input", "good.in")
    pin("run", "RE", "total", "crash.py")
    pin("run", "CE", "total", "ce.py")
    pin("stress", "AC", "total", "ac.py", "--count", 2, "--seed", 1)
    pin("stress", "WA", "total", "wa.py", "--count", 2, "--seed", 1)
    pin("stress", "CE", "total", "ce.py", "--count", 2, "--seed", 1)
    pin("solve", "valid", "total", "good.in")
    pin("solve", "invalid", "total", "bad.in")


def asking_why(cli, home, pin):
    folder = add_problem(home, tides.PROBLEM, "tides")
    shutil.rmtree(folder / "samples")
    (folder / "wrong").mkdir()
    turned = tides.FORMULA.replace("print(", "print((m == 5) + ")
    (folder / "wrong" / "wide.py").write_text("# WA: one too many.\n" + turned)
    pin("why", "AC", "total", cli.write("ac.py", RIGHT))
    pin("why", "divergence", "tides", cli.write("a.py", tides.PYTHON.replace("-= 10", "-= 9")))
    pin("why", "suspects", "tides", cli.write("b.py", turned))


def learning(cli, home, pin):
    pin("next", "path", **MARCH)
    pin("path", "fresh")
    pin("lesson", "one", "gravity")
    pin("lesson", "all")
    for variant in ("first", "second"):
        pin("hint", variant, "cctv", **MARCH)
    pin("explain", "python", "cctv", **MARCH)
    cli("submit", "total", cli.write("wa.py", WRONG), "--no-shrink", code=1, **MARCH)
    pin("next", "unsolved", **MARCH)


def sitting_an_exam(cli, home, pin):
    cli.write("ac.py", RIGHT)
    cli.write("wa.py", WRONG)
    pin("exam start", "new", "--problem", "total", "--lang", "python", **MARCH)
    pin("submit", "WA in an exam", "total", "wa.py", **MARCH)
    pin("exam status", "running", **MARCH)
    pin("inspect", "in an exam", 1, **MARCH)
    pin("run", "no answer", "total", "ac.py", "--input", cli.write("1.in", WRONG_ON), **MARCH)
    cli("submit", "total", "ac.py", code=0, **MARCH)
    pin("exam finish", "solved", **MARCH)
    pin("exam status", "finished", **MAY)
    pin("history", "of an exam")
    pin("stats", "with an exam", **MAY)
    for name, number in (("tried", "91235"), ("untried", "91236")):
        twin = TOTAL.replace('"total"', f'"{name}"').replace('"91234", "합 구하기"', f'"{number}",')
        add_problem(home, twin, name)
    cli("submit", "tried", "wa.py", "--no-shrink", code=1, **MAY)
    pin("review", "unsolved, and a weak tag", **MAY)


def importing(cli, home, pin):
    os.utime(cli.write("old/91234.py", WRONG), (1e9, 1e9))
    cli.write("old/total.py", WRONG)
    cli.write("old/notes.py", RIGHT)
    pin("import", "dry run", "old", "--dry-run")
    pin("import", "judged and skipped", "old")
    cli.write("두 배/1.in", "1\n")
    cli.write("두 배/1.ans", "2\n")
    pin("problem import", "imported", "두 배", "--id", "twice")
    pin("problem import", "unchanged", "두 배", "--id", "twice")
    cli.write("두 배/1.ans", "3\n")
    pin("problem import", "skipped", "두 배", "--id", "twice")


def authoring(cli, home, pin):
    add_problem(home, TOTAL.replace("sum(case.values)", "sum(case.values) + 0"))  # to be mutated
    pin("problem verify", "deep", "total", "--deep")
    (home / "problems" / "total" / "samples" / "1.ans").write_text("7\n")
    pin("problem verify", "failed", "total")
    add_problem(home, "raise ValueError('no')\n", "broken")
    (home / "config.toml").write_text('disabled_plugins = ["total"]\n')
    pin("plugins", "ok, broken and disabled")


def checking_up(cli, home, pin):
    add_problem(home, "raise ValueError('no')\n", "broken")
    # So that the variants do not depend on what this machine has, and nothing is compiled.
    tools = ("gcc", "g++", "javac", "java", "pypy3", "node", "rustc")
    lines = (f"{json.dumps(tool)} = 'not-installed'\n" for tool in tools)
    (home / "config.toml").write_text("[toolchains]\n" + "".join(lines))
    pin("doctor", "with Python alone")


STORIES = (
    practising,
    trying,
    asking_why,
    learning,
    sitting_an_exam,
    importing,
    authoring,
    checking_up,
)
