"""Builds the one command that was asked for, and turns errors into exit codes."""

import errno
import importlib
import os
import signal
import sys
from pathlib import PurePath
from typing import Annotated, Any

import typer

from judge import __version__
from judge.cli import catalogue, streams
from judge.cli.wording import Command, Group, translated
from judge.errors import JudgeError, RequestError
from judge.inert import inert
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
        code = command.main(arguments, prog_name="judge", standalone_mode=False)
        sys.stdout.flush()
        return code if isinstance(code, int) else 0
    except (KeyboardInterrupt, typer.Abort):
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
        from judge.history.records import HistoryError

        if isinstance(error, OSError) and _is_named(error.filename, arguments):
            return _fail(f"{error.filename}: {error.strerror}", 2)
        full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        if full or isinstance(error, HistoryError):  # a full disk or a damaged file is nobody's bug
            return _fail(str(error), 3)
        cause = str(error) if isinstance(error, JudgeError) else f"{type(error).__name__}: {error}"
        blame = tr(
            "The judge or a plugin failed, not your solution. JUDGE_DEBUG=1 shows where.",
            "풀이가 아니라 채점기나 플러그인의 오류입니다. JUDGE_DEBUG=1로 위치를 볼 수 있습니다.",
        )
        return _fail(f"{cause}\n{blame}", 3)


def _is_named(file: object, arguments: list[str]) -> bool:
    """Whether a file that the system refused is one that the user named, or lies within one."""
    named = (argument.partition("=")[2] or argument for argument in arguments if argument)
    return isinstance(file, str) and any(PurePath(file).is_relative_to(name) for name in named)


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
