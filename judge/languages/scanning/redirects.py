"""What to do about a solution that still opens the files it was tested with at home.

Each language finds the places where a file is opened, and says how each would be spelt to use the
standard stream. What is done with the leftovers among them is decided here.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from judge.kit.language import Recipe, Rejected
from judge.languages.scanning.code import Code, Edit
from judge.languages.scanning.flow import Flow
from judge.languages.scanning.opened_files import Opening, Streams
from judge.text import Text, tr

_ASKS_THE_PLATFORM = r"platform|\bos\.(?:name|type)"
_ASKS_WHERE_IT_RUNS = (
    rf"(?i){_ASKS_THE_PLATFORM}|ONLINE_JUDGE|\bBOJ\b|exists|isfile|is_file|environ|getenv|\.env\b"
    r"|getProperty|\barg[vcs]\b|isatty|\b(?:cfg|catch|except)\b|\baccess(?:Sync)?\s*\("
)


def stream_name(recipe: Recipe, writes: bool) -> str:
    """What a script opens for a standard stream. By its path, input starts anew, as a file does."""
    if writes:
        return "1"
    return "'/dev/stdin'" if recipe.context.platform == "linux" else "0"


def redirect(
    recipe: Recipe, flow: Flow, openings: Iterable[Opening], *, reads: str, prints: str
) -> Recipe:
    """Send leftover files to the standard streams, with a warning; under strict rules, refuse.

    ``reads`` and ``prints`` are patterns for the language's ordinary use of those streams.
    """
    context, code = recipe.context, flow.code
    if context.own_files:
        return recipe
    streams = Streams(flow, openings, reads=reads, prints=prints)
    edits: list[Edit] = []
    warnings: dict[bool, Text] = {}
    for opening in streams.openings:
        line = code.line(opening.offset)
        if flow.compiled(opening.offset) is False:
            # Made harmless all the same, in case the compiler defines more than is known here.
            edits += opening.edits if opening.replaces_stream else ()
        elif streams.may_be_standard(opening):
            if streams.is_switch(opening) and not re.search(_ASKS_WHERE_IT_RUNS, code.plain):
                if not context.strict:
                    warnings.setdefault(opening.writes, _warning(line, opening.writes))
                elif opening.takes_descriptor or context.platform == "linux":
                    edits += _portable_stdin(recipe, code, opening)
                    continue
            edits += opening.edits if streams.has_name(opening) else ()
        elif streams.is_leftover(opening):
            guards = code.value(flow.guards(opening.offset))
            if not context.strict:
                edits += opening.edits
                if flow.may_run(opening.offset) and not re.search(_ASKS_WHERE_IT_RUNS, guards):
                    warnings.setdefault(opening.writes, _warning(line, opening.writes))
            elif streams.surely_fails(opening):
                raise Rejected(_refusal(line, opening.writes), line)
            elif context.platform != "linux" and re.search(_ASKS_THE_PLATFORM, guards):
                edits += opening.edits  # An exam's judge would take the other branch.
            # Any other is left as it is, and fails here just when it would in the exam.
    return replace(recipe, text=code.edited(edits), warnings=(*recipe.warnings, *warnings.values()))


def _portable_stdin(recipe: Recipe, code: Code, opening: Opening) -> list[Edit]:
    """Respell the names of stdin alone, so that the program still chooses what it opens."""
    name = stream_name(recipe, writes=False) if opening.takes_descriptor else '"/dev/stdin"'
    spellings = re.finditer(r"""(?:\b[rf])?(["'`])\.?/?dev/stdin\1""", code.plain)
    return [Edit(*found.span(), name) for found in spellings]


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
