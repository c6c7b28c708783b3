"""Calling a language's own functions, whose faults must never pass for the user's."""

from collections.abc import Callable
from types import UnionType
from typing import ParamSpec, TypeVar

from judge.errors import JudgeError
from judge.kit.language import Cause, Language, Rejected
from judge.text import tr

P = ParamSpec("P")
T = TypeVar("T")


def ask(
    language: Language,
    gives: type | UnionType,
    function: Callable[P, T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    try:
        result = function(*args, **kwargs)
    except Rejected as rejection:
        expect(language, Cause, rejection.cause)
        raise
    except (Exception, SystemExit) as error:
        raise _fault(language, f"{type(error).__name__}: {error}") from error
    return expect(language, gives, result)


def expect(language: Language, kind: type | UnionType, value: T) -> T:
    # A cause is kept in the history, where a malformed one would outlive the plugin's bug.
    malformed = isinstance(value, Cause) and not (
        isinstance(value.message, str) and isinstance(value.line, int | None)
    )
    if malformed or not isinstance(value, kind):
        wanted = getattr(kind, "__name__", kind)
        raise _fault(language, f"expected {wanted}, got {value!r:.200}")
    return value


def _fault(language: Language, what: str) -> JudgeError:
    return JudgeError(
        tr(
            f"The plugin for {language.name} failed: {what}",
            f"{language.name} 언어 플러그인에서 오류가 났습니다: {what}",
        )
    )
