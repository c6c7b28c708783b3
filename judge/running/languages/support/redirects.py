"""What to do about a solution that still opens the files it was tested with at home.

Each language finds the places where a file is opened, and says how each would be spelt to use the
standard stream. Which of them are leftovers, and what follows from that, is decided here.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from judge.kit.language import Recipe, Rejected
from judge.running.languages.support.code import Code, Edit
from judge.text import Text, tr

_STANDARD_STREAM = (
    r"dev/(?:std(?:in|out)|fd/[01])\b|\A\s*[01]\s*\Z|\A\w+ [01]\s*\Z|[?:]\s*0\b|\bfileno\b"
    r"|\bstd(?:in|out)\.fd\b|\bFileDescriptor\.|\A(?:NULL|nullptr)\b"
)
_DEVICE = r"""["'`]/(?:dev|proc|sys)/|\A\s*2\s*\Z|\b__file__\b|\b__filename\b"""
_INPUT_NAME = r"""(?i)(?:input|입력|sample|\bin\d*\.|\.in\b)[^/\\"'`]*["'`]"""
_ASKS_WHERE_IT_RUNS = (
    r"(?i)ONLINE_JUDGE|\bBOJ\b|exists|isfile|is_file|environ|getenv|\.env\b|getProperty|platform"
    r"|\bos\.name|\barg[vcs]\b|isatty"
)


@dataclass(frozen=True)
class Opening:
    """One place where a source opens a file."""

    offset: int
    path: str
    """The code that gives the path."""
    edits: tuple[Edit, ...]
    """What makes it open the standard stream."""
    writes: bool = False
    replaces_stream: bool = False
    """It is put in the place of stdin or stdout, as by ``freopen``."""
    condition: str = ""
    """The code that decides whether it runs, if any does."""
    dead: bool = False
    """It is not compiled here."""


def stream_name(recipe: Recipe, writes: bool) -> str:
    """What a script opens for a standard stream. By its path, input starts anew, as a file does."""
    if writes:
        return "1"
    return "'/dev/stdin'" if recipe.context.platform == "linux" else "0"


def redirect(
    recipe: Recipe, code: Code, openings: Iterable[Opening], *, reads: str, prints: str
) -> Recipe:
    """Send leftover files to the standard streams, with a warning; under strict rules, refuse.

    ``reads`` and ``prints`` are patterns for the language's ordinary use of those streams.
    """
    context = recipe.context
    if context.own_files:
        return recipe
    edits: list[Edit] = []
    warnings: dict[bool, Text] = {}
    for opening in sorted(openings, key=lambda each: each.offset):
        path = code.value(opening.path)
        if opening.dead:
            # Made harmless all the same, in case the compiler defines more than is known here.
            edits += opening.edits if opening.replaces_stream else ()
            continue
        if re.search(_STANDARD_STREAM, path):
            if "dev/" in path or re.search(r"[\"'`]", path):
                edits += opening.edits
            continue
        if not _is_leftover(opening, path, code, reads, prints):
            continue
        line = code.line(opening.offset)
        if context.strict:
            if not opening.condition:
                raise Rejected(_refusal(line, opening.writes), line)
            continue  # Left as it is, it fails here just when it would in the exam.
        edits += opening.edits
        if not re.search(_ASKS_WHERE_IT_RUNS, code.value(opening.condition)):
            warnings.setdefault(opening.writes, _warning(line, opening.writes))
    return replace(recipe, text=code.edited(edits), warnings=(*recipe.warnings, *warnings.values()))


def _is_leftover(opening: Opening, path: str, code: Code, reads: str, prints: str) -> bool:
    """A log that is kept beside the real output, for one, is not."""
    if opening.replaces_stream:
        return True
    if not opening.writes and re.search(_INPUT_NAME, path):
        return True
    if re.search(_DEVICE, path):
        return False
    only_stream = not code.has(prints if opening.writes else reads)
    text_file = ".txt" in path
    if re.search(r"\btry\b", opening.condition):
        return only_stream and text_file
    return only_stream or (text_file and not opening.writes)


def _warning(line: int, writes: bool) -> Text:
    if writes:
        return Text(
            f"Line {line} sends the output to a file. It was read as standard output here; "
            "remove the redirect before an exam.",
            f"{line}번째 줄에서 출력을 파일로 보냅니다. 여기서는 표준 출력으로 채점했지만, "
            "시험에서는 제출하기 전에 지워야 합니다.",
        )
    return Text(
        f"Line {line} reads the input from a file. It was given the test's input here; "
        "remove the redirect before an exam.",
        f"{line}번째 줄에서 입력을 파일에서 읽습니다. 여기서는 테스트 입력을 대신 넣었지만, "
        "시험에서는 제출하기 전에 지워야 합니다.",
    )


def _refusal(line: int, writes: bool) -> str:
    if writes:
        return tr(
            f"Line {line} redirects the output to a file, where an exam's judge does not look. "
            "Remove it, and print to standard output.",
            f"{line}번째 줄에서 출력을 파일로 보냅니다. 시험 채점기는 파일을 보지 않으니 "
            "이 부분을 지우고 표준 출력으로 출력하세요.",
        )
    return tr(
        f"Line {line} redirects the input from a file, which an exam's judge does not have. "
        "Remove it, and read standard input.",
        f"{line}번째 줄에서 입력을 파일에서 읽습니다. 시험 채점기에는 그 파일이 없으니 "
        "이 부분을 지우고 표준 입력으로 읽으세요.",
    )
