"""Builds the one command that was asked for, and turns errors into exit codes."""

import errno
import importlib
import os
import signal
import sys
from contextlib import suppress
from typing import Annotated, Any

import typer

from judge import __version__
from judge.api import Cancelled, Judge, JudgeError, RequestError
from judge.cli import catalogue, streams
from judge.cli.wording import Command, Group, translated
from judge.pages.inert import inert
from judge.text import tr

_STYLE: dict[str, Any] = {
    "cls": Group,
    "rich_markup_mode": None,
    "no_args_is_help": False,
    "context_settings": {"help_option_names": ["-h", "--help"], "max_content_width": 100},
}


def start() -> int:
    """Take over this process's streams and signals, and run its command line."""
    streams.prepare()
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    return run(sys.argv[1:])


def run(arguments: list[str]) -> int:
    if " ".join(arguments) in ("", *catalogue.GROUPS):
        arguments = [*arguments, "--help"]
    try:
        command = typer.main.get_command(_application(arguments))
        _add_plugin_commands(command, arguments)
        code = command.main(arguments, prog_name="judge", standalone_mode=False)
        sys.stdout.flush()
        return code if isinstance(code, int) else 0
    except (KeyboardInterrupt, Cancelled, typer.Abort):
        return 130
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        hint = f"{context.command_path if context else 'judge'} --help"
        advice = tr(f"See: {hint}", f"도움말: {hint}")
        return _fail(f"{translated(error.format_message())}\n{advice}", 2)
    except RequestError as error:
        return _fail(str(error), 2)
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            raise
        full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        if full or getattr(error, "code", None) in ("disk-full", "history-unavailable"):
            return _fail(str(error), 3)  # A full disk or a damaged file is nobody's bug.
        cause = str(error) if isinstance(error, JudgeError) else f"{type(error).__name__}: {error}"
        blame = tr(
            "The judge or a plugin failed, not your solution. JUDGE_DEBUG=1 shows where.",
            "풀이가 아니라 채점기나 플러그인의 오류입니다. JUDGE_DEBUG=1로 위치를 볼 수 있습니다.",
        )
        return _fail(f"{cause}\n{blame}", 3)


def _fail(message: str, code: int) -> int:
    print(f"{tr('Error', '오류')}: {inert(message)}", file=sys.stderr)
    return code


def _application(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(help=str(catalogue.ABOUT), pretty_exceptions_enable=False, **_STYLE)
    app.callback()(_options)
    groups = {name: typer.Typer(**_STYLE) for name in catalogue.GROUPS}
    completing = "_JUDGE_COMPLETE" in os.environ
    words = [word for word in arguments if word != "--"]
    for path, summary in catalogue.COMMANDS.items():
        *group, name = parts = path.split()
        wanted = completing or words[: len(parts)] == parts
        function = importlib.import_module(catalogue.module_of(path)).command if wanted else _listed
        owner = groups[group[0]] if group else app
        owner.command(name, cls=Command, help=str(summary), short_help=str(summary))(function)
    for name, summary in catalogue.GROUPS.items():
        app.add_typer(groups[name], name=name, help=str(summary), short_help=str(summary))
    return app


def _add_plugin_commands(root: Any, arguments: list[str]) -> None:
    """Only for the list of commands, or for a word that is none of ours."""
    word = next((word for word in arguments if word != "--"), "")
    if word in root.commands or word == "--version":
        return
    with Judge(brief=True) as judge:
        offered, app = {}, typer.Typer(**_STYLE)
        with suppress(RequestError, JudgeError):  # `judge plugins` says what is wrong.
            offered = judge.plugin_commands()
        if word in offered:
            judge.add_plugin_commands(word, app)
        else:
            for name, summary in offered.items():
                app.command(name, short_help=inert(summary))(_listed)
    for name, command in typer.main.get_group(app).commands.items():
        root.commands.setdefault(name, command)


def _listed() -> None:
    """Stands in the list of commands for one that is not being run."""


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"judge {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_print_version,
            is_eager=True,
            help=tr("Show the version and exit.", "버전을 보여 줍니다."),
        ),
    ] = False,
) -> None:
    pass
