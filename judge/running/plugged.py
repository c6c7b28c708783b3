"""Calling a language's own functions, whose faults must never pass for the user's."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from judge.errors import JudgeError
from judge.kit.language import Cause, Language, Rejected
from judge.text import tr

P = ParamSpec("P")
T = TypeVar("T")


def ask(language: Language, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        try:
            result = function(*args, **kwargs)
        except Rejected as rejection:
            _check_cause(rejection.cause)
            raise
        _check_cause(result)
        return result
    except Rejected:
        raise
    except (Exception, SystemExit) as error:
        fault = f"{type(error).__name__}: {error}"
        raise JudgeError(
            tr(
                f"The plugin for {language.name} failed: {fault}",
                f"{language.name} 언어 플러그인에서 오류가 났습니다: {fault}",
            )
        ) from error


def _check_cause(value: object) -> None:
    """A cause is kept in the history, where a malformed one would outlive the plugin's bug."""
    if isinstance(value, Cause) and not (
        isinstance(value.message, str) and isinstance(value.line, int | None)
    ):
        raise TypeError(f"a Cause takes a string and a line number, not {value!r}")
