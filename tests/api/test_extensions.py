"""Plugins that add commands or listen for submissions."""

import pytest

from judge.api import events
from tests.api.test_judge import cancel_at
from tests.support import RIGHT, WRONG, WRONG_ON, add_problem

COMMANDS = '''
from pathlib import Path
from judge.kit import hookimpl

Path("loaded").touch()

@hookimpl
def judge_commands(app):
    @app.command()
    def hello(name: str):
        """Say hello."""
        print("Hello,", name)

    app.command("stats")(lambda: print("taken over"))
'''
LISTENER = """
from judge.api import Judge
from judge.kit import hookimpl

@hookimpl
def judge_submission_recorded(submission):
    with Judge() as judge, open("heard", "a") as file:
        stored = judge.submission(submission.id)
        print(stored.id, stored.verdict, repr(submission.report.failure.input), file=file)
"""
FAULTY = "from judge.kit import hookimpl\n@hookimpl\ndef {}: {}"


@pytest.mark.slow
def test_a_command_is_listed_and_runs(cli, home):
    add_problem(home, COMMANDS, "greeting")
    assert "Say hello." in cli("--help", code=0).out
    assert cli("hello", "you", code=0).out == "Hello, you\n"
    assert "Missing argument" in cli("hello", code=2).err
    assert "taken over" not in cli("stats", code=0).out


@pytest.mark.slow
def test_other_commands_do_not_load_it(cli, home, total):
    (home / "cache").unlink(missing_ok=True)  # Other tests would overwrite what is remembered.
    add_problem(home, COMMANDS, "greeting")
    commands = ("--help", "list", "history", "submit total a.py")
    cli.write("a.py", RIGHT)
    for command in commands:
        cli(*command.split(), code=0)
    (cli.folder / "loaded").unlink()
    for command in commands:
        cli(*command.split(), code=0)
        assert not (cli.folder / "loaded").exists(), command


@pytest.mark.slow
def test_an_edited_or_switched_off_command_is_seen(cli, home):
    add_problem(home, COMMANDS, "greeting")
    cli("hello", "you", code=0)
    add_problem(home, COMMANDS.replace("def hello", "def hi"), "greeting")
    cli("hi", "you", code=0)
    cli("hello", "you", code=2)
    (home / "config.toml").write_text('disabled_plugins = ["greeting"]')
    cli("hi", "you", code=2)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["1 / 0", "sum(range(10**10))"])
def test_a_faulty_hook_harms_no_other_command(cli, home, fault):
    (home / "config.toml").write_text("plugin_seconds = 2")
    add_problem(home, COMMANDS, "greeting")
    add_problem(home, FAULTY.format("judge_commands(app)", fault), "faulty")
    assert cli("hello", "you", code=0).out == "Hello, you\n"
    assert "Plugin 'faulty' failed: judge_commands" in cli("plugins", code=0).err


@pytest.mark.slow
def test_a_listener_hears_of_each_submission_once_it_is_safe(cli, home, total):
    add_problem(home, LISTENER, "listener")
    cli("submit", "total", cli.write("a.py", WRONG), code=1)
    cli.write("old/total.py", "print(6)")
    cli("import", "old", code=0)
    first, second = (cli.folder / "heard").read_text().splitlines()
    assert first == f"1 WA {WRONG_ON!r}" and second.startswith("2 WA")


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["1 / 0", "__import__('os')._exit(0)", "sum(range(10**10))"])
def test_a_faulty_listener_changes_no_verdict_and_stops_no_other(cli, home, total, fault):
    (home / "config.toml").write_text("plugin_seconds = 3")
    for name in ("a-faulty", "z-faulty"):
        add_problem(home, FAULTY.format("judge_submission_recorded(submission)", fault), name)
    add_problem(home, LISTENER, "listener")
    report = cli("submit", "total", cli.write("a.py", "print(0)"), "--json", code=1).json
    assert (report["id"], report["verdict"]) == (1, "WA")
    assert ["-faulty' failed" in warning for warning in report["warnings"]] == [True, True]
    assert (cli.folder / "heard").read_text().startswith("1 WA")


@pytest.mark.slow
def test_a_listener_hears_of_a_submission_that_was_cancelled_after_its_verdict(
    judge, cli, home, total
):
    add_problem(home, LISTENER, "listener")
    judge.submit("total", cli.write("a.py", WRONG), **cancel_at(events.Decided))
    assert (cli.folder / "heard").read_text().startswith("1 WA")
