"""Which of the files that a solution opens would fail it on an online judge, which has none."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from judge.languages.scanning.code import Edit
from judge.languages.scanning.flow import Flow

_STANDARD_STREAM = (
    r"dev/(?:std(?:in|out)|fd/[01])\b|\A(?:\w+ )?\s*[01]\s*(?:\Z|if\b)"
    r"|(?:[?:]|\|\||\bor|\belse)\s*0\b|\bfileno\b"
    r"|\bstd(?:in|out)\.fd\b|\bFileDescriptor\.|\A(?:NULL|nullptr)\b"
)
_DEVICE = r"""["'`](?:/(?:dev|proc|sys)/|(?i:nul):?["'`])|\bdev[nN]ull\b|\A\s*2\s*\Z"""
_OWN_SOURCE = r"\A(?:\w+ )?(?:[\w.]+\()*__file(?:__|name)(?:\)|\.resolve\(|\s)*\Z"
_INPUT_NAME = r"""(?i)(?:input|입력|sample|\bin\d*\.|\.in\b)[^/\\"'`]*["'`]"""
_STRING = r"""(?:"[^"]*"|'[^']*'|`[^`]*`)"""
_SETS_STDOUT = (
    r"(?:\bstdout\s*=(?!=)|\bsetOut\s*\(|\bcout\s*\.\s*rdbuf\s*\((?!\s*\))|\bdup2\s*\("
    r"|\bfreopen\w*\s*\((?=[^;]*\bstdout\b))([^;\n]*)"
)
_KEEPS_STDOUT = r"\b(\w+)\s*=[^;\n=]*\b(?:stdout|System\.out|cout\s*\.\s*rdbuf|dup)\b"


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
    swapped_at: int | None = None
    """Where that happens, if it is later."""
    raises: bool = True
    """A missing file is an exception, not just a result."""
    tested: bool = False
    """The program asks whether it succeeded."""
    takes_descriptor: bool = False
    """The path may be a number instead."""


def is_tested(flow: Flow, offset: int, handle: str, swap: re.Match[str] | None = None) -> bool:
    """Whether the program asks if an opening succeeded. ``handle`` is the variable that holds it.

    Where a ``swap`` puts it in the place of stdin, the answer has to decide whether that happens.
    """
    code, name = flow.code, rf"\b{re.escape(handle)}\b"
    if swap:
        # To leave main is to give up; to leave a helper is to go on without the file.
        tests = flow.conditions if flow.in_main(swap.start()) else flow.guards
        return re.search(name, code.value(tests(swap.start()))) is not None
    return (
        not handle
        or any(call.start < offset < call.end for call in code.calls(r"\bif"))
        or code.has(
            rf"(?:!|[!=]=|\b(?:if|while)\s*\((?:\s*getline\s*\()?)\s*{name}"
            rf"|\bbool\s*(?:\w+\s*=|[>()]+)\s*{name}|\breturn\s+{name}\s*;"
            rf"|{name}\s*(?:[!=]=|\?|&&|\|\||(?:\.|->)\s*(?:is_open|good|fail|peek)\b)"
        )
    )


class Streams:
    """What one program does with files and with the standard streams."""

    def __init__(self, flow: Flow, openings: Iterable[Opening], *, reads: str, prints: str) -> None:
        self._flow, self._code = flow, flow.code
        self._patterns = {False: reads, True: prints}
        self.openings = sorted(openings, key=lambda each: each.offset)

    def may_be_standard(self, opening: Opening) -> bool:
        return re.search(_STANDARD_STREAM, self._path(opening)) is not None

    def has_name(self, opening: Opening) -> bool:
        """Its path is spelt in the source, and is not just a number or a parameter."""
        return re.search(rf"{_STRING}|\b__file", self._path(opening)) is not None

    def is_switch(self, opening: Opening) -> bool:
        """It opens either a standard stream or an input file."""
        return any(
            re.search(rf"{_INPUT_NAME}|\.txt", name) and "dev/" not in name
            for name in self._strings(opening)
        )

    def is_leftover(self, opening: Opening) -> bool:
        path = self._path(opening)
        if re.search(_DEVICE, path) or re.search(_OWN_SOURCE, path):
            return False
        if self._is_probe(opening) or self._follows_probe(opening) or self._is_scratch(opening):
            return False
        if opening.replaces_stream:
            return not (opening.writes and self._returns_to_stdout())
        if not opening.writes and (re.search(_INPUT_NAME, path) or ".txt" in path):
            return True
        return not self._uses(opening.writes)  # A log kept beside the real output is no leftover.

    def surely_fails(self, leftover: Opening) -> bool:
        """Whether a leftover fails the program whichever way it goes."""
        return (
            self.has_name(leftover)
            and (leftover.raises or leftover.replaces_stream or not self._uses(leftover.writes))
            and self._surely_runs(leftover)
        )

    def _path(self, opening: Opening) -> str:
        return self._code.value(opening.path)

    def _strings(self, opening: Opening) -> list[str]:
        return re.findall(_STRING, self._path(opening))

    def _uses(self, writes: bool) -> list[int]:
        """Where stdout, or else stdin, is used."""
        places = [found.start() for found in self._code.find(self._patterns[writes])]
        places += [
            o.offset for o in self.openings if o.writes == writes and self.may_be_standard(o)
        ]
        return places

    def _is_probe(self, opening: Opening) -> bool:
        """Without the file, the program goes on to read stdin and to print."""
        skipped = self._flow.skipped_on_error(opening.offset) if opening.raises else []
        if opening.writes or not (opening.tested or skipped):
            return False
        return all(
            any(self._flow.may_run(place, skipped) for place in self._uses(writes))
            for writes in ((False, True) if skipped and self._uses(True) else (False,))
        )

    def _follows_probe(self, opening: Opening) -> bool:
        """In a program that looks for its file, what need not run is for when the file is there."""
        return any(map(self._is_probe, self.openings)) and not self._surely_runs(opening)

    def _surely_runs(self, opening: Opening) -> bool:
        places = {opening.offset, opening.swapped_at or opening.offset}
        return all(map(self._flow.surely_runs, places))

    def _is_scratch(self, opening: Opening) -> bool:
        """It reads back what the program wrote."""
        names = self._strings(opening)
        earlier = (each for each in self.openings if each.offset < opening.offset)
        return bool(names and not opening.writes) and any(
            each.writes and self._strings(each) == names for each in earlier
        )

    def _returns_to_stdout(self) -> bool:
        """The real stdout is put back before the end, or written to under another name."""
        code = self._code
        settings = list(code.find(_SETS_STDOUT))
        if not settings:
            return False
        kept = [m[1] for m in code.find(_KEEPS_STDOUT) if m.start() < settings[0].start()]
        real = "|".join(["__stdout__", r"FileDescriptor\.out", *kept])
        for setting in settings[1:]:
            argument = code.plain[setting.start(1) : setting.end(1)]
            restores = re.search(rf"\b(?:{real})\b|dev/stdout|\A\s*\w+\s*\Z", argument)
            if restores and re.search(r"\b(?!f?close|exit)\w+\s*\(|<<", code.bare[setting.end() :]):
                return True
        others = re.sub(rf"{_KEEPS_STDOUT}|{_SETS_STDOUT}", "", code.bare[settings[0].start() :])
        return re.search(rf"(?<![\w$])(?<!System\.)(?:{real})\b", others) is not None
