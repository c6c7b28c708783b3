"""Plugins that do what no exception handler can undo."""

import pytest

from tests.support import RIGHT, TOTAL, WRONG, add_problem

FATAL = {
    "leaves": "__import__('os')._exit(0)",
    "aborts": "__import__('os').kill(__import__('os').getpid(), 9)",
    "stuck-in-c": "sum(range(10**10))",
}
HARMLESS = {
    "thread": "import threading, time; threading.Thread(target=time.sleep, args=[600]).start()",
    "descriptor": "import os; os.write(1, b'noise')",
    "closes": "import os; os.close(0); os.close(1)",
    "chdir": "import os; os.chdir(os.path.dirname(__file__))",
    "stdin": "import sys; sys.stdin.read()",
}


@pytest.fixture(autouse=True)
def impatient(home):
    (home / "config.toml").write_text("plugin_seconds = 2")


@pytest.mark.parametrize("fault", FATAL)
def test_a_fatal_call_is_the_plugins_failure(cli, home, fault):
    add_problem(home, TOTAL.replace("return sum(", f"{FATAL[fault]}; return sum("))
    run = cli("submit", "total", cli.write("a.py", WRONG), "--json", code=3)
    assert "Plugin 'total' failed: solve" in run.err and run.out == ""
    assert not (home / "history.db").exists()


@pytest.mark.slow
@pytest.mark.parametrize("fault", FATAL)
def test_a_fatal_import_is_named_and_not_waited_for_again(cli, home, total, fault):
    loads = home / "loads"
    (home / "config.toml").write_text("plugin_seconds = 4\n")
    if (home / "cache").is_symlink():  # Other tests would overwrite the note of what hung.
        (home / "cache").unlink()
    add_problem(home, f"print(end='x', file=open({str(loads)!r}, 'a'))\n{FATAL[fault]}", fault)
    for _ in range(2):
        run = cli("list", "--json", code=0)
        assert f"Plugin '{fault}' failed" in run.err and "total" in [row["id"] for row in run.json]
    assert f"'{fault}' failed" in cli("submit", fault, cli.write("a.py", RIGHT), code=3).err
    cli("submit", "total", "a.py", code=0)
    assert loads.read_text() == "x"
    add_problem(home, TOTAL.replace('"total"', f'"{fault}"').replace("aliases", "_"), fault)
    cli("submit", fault, "a.py", code=0)


@pytest.mark.slow
@pytest.mark.parametrize("habit", HARMLESS)
def test_a_bad_habit_at_import_reaches_no_command(cli, home, habit):
    add_problem(home, HARMLESS[habit] + TOTAL)
    assert "total" in [row["id"] for row in cli("list", "--json", code=0).json]
    cli.write("a.py", RIGHT)
    report = cli("run", "total", "a.py", "--input", "-", "--json", stdin="1\n4\n", code=0).json
    assert report["output"] == "4\n"
    cli("gen", "total", "--count", 1, "--out", "made", code=0)
    assert len(list((cli.folder / "made").iterdir())) == 2
