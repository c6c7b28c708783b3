import os

import pytest

from tests.support import RIGHT, TOTAL, WRONG, add_problem

BROKEN = {
    "syntax": "def (",
    "raises": "raise ValueError('no luck')",
    "exits": "import sys; sys.exit(5)",
    "unmarked": "def judge_problems(): return []",
    "misspelt": "from judge.kit import hookimpl\n@hookimpl\ndef judge_problem(): return []",
    "hook-raises": "from judge.kit import hookimpl\n@hookimpl\ndef judge_problems(): 1 / 0",
    "no-problem": "from judge.kit import hookimpl\n@hookimpl\ndef judge_problems(): return [1]",
    "no-limits": TOTAL.replace("limits =", "other ="),
    "hangs": "import time; time.sleep(60)",
}


@pytest.mark.slow
def test_a_broken_plugin_is_reported_and_harms_no_other(cli, home, total):
    (home / "config.toml").write_text("plugin_seconds = 3")
    for name, source in BROKEN.items():
        add_problem(home, source, name)
    run = cli("plugins", "--json", code=0)
    status = {plugin["name"]: plugin["status"] for plugin in run.json}
    assert {name for name in status if status[name] == "broken"} == set(BROKEN)
    assert "no luck" in run.err and "problem.py:1" in run.err
    assert cli("submit", "total", cli.write("a.py", RIGHT), code=0).err == ""
    assert "Plugin 'raises' failed" in cli("show", "raises", code=3).err


def test_a_duplicate_is_reported_with_both_sources(cli, home):
    folder = add_problem(home, TOTAL.replace('"91234"', '"15683"'))
    run = cli("list", "--json", code=0)
    assert "'15683' is claimed by both cctv" in run.err and str(folder) in run.err
    assert "Camera coverage" in cli("show", "15683", code=0).out


def test_a_plugin_can_be_switched_off(cli, home, total):
    assert "total" in [row["id"] for row in cli("list", "--json").json]
    (home / "config.toml").write_text('disabled_plugins = ["total", "cctv"]')
    assert not {"total", "cctv"} & {row["id"] for row in cli("list", "--json").json}
    assert "switched off" in cli("show", "total", code=2).err


def test_an_edited_problem_is_listed_anew(cli, home, total):
    assert cli("list", "--search", "91234", "--json").json[0]["title"] == "Total"
    add_problem(home, TOTAL.replace('"Total"', '"Grand total"'))
    assert cli("list", "--search", "91234", "--json").json[0]["title"] == "Grand total"


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["raise KeyError(7)", "while True: pass", "raise SystemExit"])
@pytest.mark.parametrize(
    "method",
    [
        "generate(self, rng, size)",
        "solve(self, case, trace)",
        "check(self, case, expected, actual)",
    ],
)
def test_a_faulty_method_is_never_the_users_verdict(cli, home, method, fault):
    (home / "config.toml").write_text("plugin_seconds = 1")
    add_problem(
        home, TOTAL.replace("\n@hookimpl", f"    def {method}:\n        {fault}\n\n@hookimpl")
    )
    run = cli("submit", "total", cli.write("a.py", WRONG), "--json", code=3)
    assert f"Plugin 'total' failed: {method.split('(')[0]}" in run.err
    assert run.out == "" and not (home / "history.db").exists()


def test_an_invalid_generated_input_is_the_plugins_fault(cli, home):
    add_problem(home, TOTAL.replace("0, 99))\n", "100, 200))\n"))
    assert "is an invalid input" in cli("gen", "total", code=3).err


def test_a_plugins_prints_stay_out_of_json(cli, home):
    add_problem(
        home, "print('loading')" + TOTAL.replace("return sum", "print('solving'); return sum")
    )
    assert cli("solve", "total", "--json", stdin="1\n4\n", code=0).json[0]["answer"] == "4\n"


@pytest.mark.slow
@pytest.mark.parametrize("edited", ["problem.py", "rule.py", "deeper/rule.py"])
def test_an_edit_that_keeps_the_size_and_the_date_is_seen(cli, home, monkeypatch, edited):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    source = TOTAL.replace("return sum(case.values)", "return sum(case.values) + FEE")
    module = edited.removesuffix(".py").replace("/", ".")
    own = edited == "problem.py"
    folder = add_problem(home, source + ("FEE = 0\n" if own else f"from .{module} import FEE\n"))
    (folder / "samples" / "1.ans").unlink()
    file = folder / edited
    if not own:
        file.parent.mkdir(exist_ok=True)
        file.write_text("FEE = 0\n")
    solution = cli.write("a.py", RIGHT)
    cli("submit", "total", solution, code=0)

    before = file.stat()
    file.write_bytes(file.read_bytes().replace(b"FEE = 0", b"FEE = 1"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cli("solve", "total", stdin="1\n5\n", code=0).out == "6\n"
    if os.name == "posix":  # Windows keeps no time of the last change that cannot be set.
        assert cli("submit", "total", solution, "--no-shrink", "--json").json["verdict"] == "WA"
