"""Whether a place in a source runs, as far as its text tells."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from judge.languages.scanning.blocks import Block, braced_blocks
from judge.languages.scanning.code import Code

_FUNCTION = (
    r"(?:\b(?:def|fn)|\A#define)\s+(\w+)"
    r"|(?<![\w$])([\w$]+)\s*=\s*(?:async\s*)?(?:function\b.*|(?:\([^()]*\)|\w+)\s*=>)\s*\Z"
)
_METHOD = r"(?<![\w$])(?<!new )(?!function\b)([\w$]+)\s*\((?:[^()]|\([^()]*\))*\)[\w\s,.]*\Z"
_CONTROL = (
    r"(?m)(?:^|=|\breturn)\s*(?:if|elif|else|for|while|switch|match|try|catch|except|with)\b"
    r"|\bsynchronized\s*\("
)
_CHOICE = (
    r"\b(?:if|elif|else|for|while|switch|case|match|try|catch|except|suppress|lambda|and|or|cfg)\b"
    r"|\?|&&|\|\|"
    r"|=>|\)\s*->|(?:->|\|)\s*\Z|\[[&=]?\]\s*(?:\(|\Z)|\bfunction\s*\(|\boperator\b"  # A closure.
)
_NO_CHOICE = (
    r"""\bif\s+__name__\s*==\s*["']__main__["']\s*\Z"""
    r"|\bif\s*\([\s!(]*(?:\w+\s*=+\s*)?\Z"  # What follows is the test itself.
)
_CATCHES_MISSING_FILE = (
    r"\b(?:except|catch(?:\s*\(\s*\w+\s*\))?)\s*\Z|\b(?:Base)?Exception\b|\bThrowable\b"
    r"|\b(?:IO|OS|Environment|FileNotFound|NoSuchFile)(?:Error|Exception)\b"
)
_GIVES_UP = r"\A(?:(?!\bif\b)[\s\S])*?\b(?:throw\b|raise\b|exit\s*\(\s*-?[1-9])"
_ENTRY = r"\b(?:int|int32_t|signed|void|fn)\s+main\b"
_CALLED_UNSEEN = r"main|run|call|operator|constructor|__\w+__"


class Flow:
    def __init__(self, code: Code, blocks: Iterable[Block] | None = None) -> None:
        self.code = code
        self._unsorted = braced_blocks(code) if blocks is None else blocks

    def compiled(self, offset: int) -> bool | None:
        """None if that is unknown. For a language with a preprocessor to override."""
        return True

    def conditions(self, offset: int) -> str:
        """Each test, loop or ``try`` that the code there is under."""
        heads = []
        for block in self._around(offset):
            head = block.head
            if offset < block.body:
                # Of its own statement, only what comes before counts, and Python's "x if y".
                after = self.code.plain[offset : block.body].rstrip("{};:")
                if not re.search(r"\bif\b[^;]*\belse\b", after):
                    head = head.removesuffix(after)
            elif self._name(block):
                continue
            if re.search(_CHOICE, re.sub(_NO_CHOICE, "", head)):
                heads.append(head)
        return " ".join(heads)

    def exits(self, offset: int) -> list[int]:
        """The places before an offset where its function may be left."""
        function = self._function(offset)
        start = function.body if function else 0
        end = next((block.start for block in self._around(offset)), offset)
        leaving = re.compile(r"\b(?:return|goto|_?exit|quit)\b")
        return [
            found.start()
            for found in leaving.finditer(self.code.bare, start, end)
            if self._function(found.start()) == function
            and self.compiled(found.start()) is not False
        ]

    def guards(self, offset: int) -> str:
        """The conditions of a place, of the exits before it, and of the calls that lead to it."""
        function = self._function(offset)
        places = [offset, *self.exits(offset), *(self._uses(function) if function else ())]
        return " ".join(map(self.conditions, places))

    def in_main(self, offset: int) -> bool:
        function = self._function(offset)
        return function is None or self._name(function) == "main"

    def surely_runs(self, offset: int) -> bool:
        def plain(at: int) -> bool:
            return bool(self.compiled(at)) and not self.conditions(at) and not self.exits(at)

        return self._reaches(offset, plain, set(), surely=True)

    def may_run(self, offset: int, skipped: Iterable[range] = ()) -> bool:
        def possible(at: int) -> bool:
            return not any(at in span for span in skipped) and self.compiled(at) is not False

        return self._reaches(offset, possible, set())

    def skipped_on_error(self, offset: int) -> list[range]:
        """What a missing file's exception there skips before it is caught. Empty if it is not."""
        spans: list[range] = []

        def uncaught(at: int) -> bool:
            block = next(filter(self._catches, self._around(at)), None)
            spans.extend([range(at, block.end)] if block else ())
            return block is None

        return [] if self._reaches(offset, uncaught, set()) else spans

    @cached_property
    def _blocks(self) -> list[Block]:
        return sorted(self._unsorted, key=lambda block: block.end - block.start)

    def _around(self, offset: int) -> Iterator[Block]:
        """From the innermost."""
        return (block for block in self._blocks if block.start <= offset < block.end)

    def _catches(self, block: Block) -> bool:
        if re.search(r"\bsuppress\s*\(", block.head):
            return re.search(_CATCHES_MISSING_FILE, block.head) is not None
        if not re.search(r"\btry\s*(?:\([\s\S]*\)\s*)?\Z", block.head):
            return False
        handlers = {b.start: b for b in self._blocks if re.match(r"\s*(?:catch|except)\b", b.head)}
        while handler := handlers.get(block.end):
            if re.search(_CATCHES_MISSING_FILE, handler.head):
                return not re.search(_GIVES_UP, self.code.bare[handler.body : handler.end])
            block = handler
        return False

    def _name(self, block: Block) -> str:
        """The function that a block defines, if it does."""
        if block.body == block.end:
            return ""
        found = re.search(_FUNCTION, block.head)
        if found is None and not re.search(_CONTROL, block.head):
            found = re.search(_METHOD, block.head)
        return found[found.lastindex or 0] if found else ""

    def _function(self, offset: int) -> Block | None:
        return next((b for b in self._around(offset) if offset >= b.body and self._name(b)), None)

    def _namesakes(self, function: Block) -> list[Block]:
        name = self._name(function)
        named = (b for b in self._blocks if name in b.head and self._name(b) == name)
        return [block for block in named if self.compiled(block.body) is not False]

    def _uses(self, function: Block, surely: bool = False) -> list[int]:
        """Where a function is called. Failing that, where it is named, as a callback is."""
        name, namesakes = re.escape(self._name(function)), self._namesakes(function)
        if surely and len(namesakes) > 1:
            return []
        named: list[int] = []
        called: list[int] = []
        for found in self.code.find(rf"(?:([\w$]+)[ \t*&]+)?(?<![\w$])({name})(?![\w$])(\s*\()?"):
            at, is_call = found.start(2), bool(found[3]) or function.head.startswith("#define")
            declares = found[3] and found[1] in ("void", "int", "bool")
            if not any(b.start <= at < b.body for b in (function, *namesakes)):
                (called if is_call and not declares else named).append(at)
        return called if called or surely else named

    def _reaches(
        self, offset: int, passable: Callable[[int], bool], seen: set[Block], surely: bool = False
    ) -> bool:
        """Whether calls lead there from the program's start, through passable places alone."""
        if not passable(offset):
            return False
        function = self._function(offset)
        if function is None:
            return True
        if function in seen:
            return False
        seen.add(function)
        if re.search(_ENTRY, function.head):
            return not surely or len(self._namesakes(function)) == 1
        if uses := self._uses(function, surely):
            return any(self._reaches(use, passable, seen, surely) for use in uses)
        return not surely and re.fullmatch(_CALLED_UNSEEN, self._name(function)) is not None
