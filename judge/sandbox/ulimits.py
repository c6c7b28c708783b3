"""Limits that the judge inherited and cannot lift. A failure that one explains is no verdict."""

import re
import signal
import sys
from dataclasses import dataclass

from judge.sandbox.api import Budget, Exceeded, Outcome
from judge.text import Text, joined, tr

_MB = 1 << 20
# By ulimit's option: the resource, its name, and the value from which it is in nobody's way.
_RESOURCES = {
    "s": ("RLIMIT_STACK", Text("the stack", "스택"), 2048 * _MB),
    "v": ("RLIMIT_AS", Text("virtual memory", "가상 메모리"), 1 << 40),
    "d": ("RLIMIT_DATA", Text("data memory", "데이터 메모리"), 1 << 40),
    "f": ("RLIMIT_FSIZE", Text("the size of a file", "파일 크기"), 1024 * _MB),
    "t": ("RLIMIT_CPU", Text("CPU time", "CPU 시간"), 120),
    "u": ("RLIMIT_NPROC", Text("processes and threads", "프로세스와 스레드 수"), 1024),
    "n": ("RLIMIT_NOFILE", Text("open files", "열린 파일 수"), 256),
}
_NO_MEMORY = (
    r"bad_alloc|MemoryError\b(?!: Java heap)|memory exhausted|(?<!heap )out of memory|process OOM"
    r"|(?:[Cc]annot|not|[Ff]ailed to) (?:allocate|reserve|map)|allocation (?:of .* )?failed"
)
_NO_THREAD = r"(?:n't|not|to) (?:start|create|spawn) .*thread|[Cc]annot fork|temporarily unavail"
_COMPLAINTS = {
    "s": r"overflowed its stack|Stack overflow \(used|not allowed to raise maximum limit",
    "v": f"{_NO_MEMORY}|{_NO_THREAD}",
    "d": f"{_NO_MEMORY}|{_NO_THREAD}",
    "f": r"File too large|File size limit exceeded|EFBIG",
    "t": r"CPU time limit exceeded|Killed signal",
    "u": _NO_THREAD,
    "n": r"Too many open files|EMFILE",
}


@dataclass(frozen=True)
class Ulimit:
    option: str
    value: int

    @property
    def words(self) -> Text:
        name = _RESOURCES[self.option][1]
        if self.option in "svdf":
            amount = Text(*[f"{self.value / _MB:,.1f}".removesuffix(".0") + " MB"] * 2)
        elif self.option == "t":
            amount = Text(f"{self.value} s", f"{self.value}초")
        else:
            amount = Text(f"{self.value}", f"{self.value}개")
        return Text(
            f"{name.en} at {amount.en} (ulimit -{self.option})",
            f"{name.ko} {amount.ko}(ulimit -{self.option})",
        )

    def explains(self, outcome: Outcome, budget: Budget) -> bool:
        """Whether a run may have gone wrong only because it had less than its budget."""
        # Java prints on, and exits with 0, when its output is cut short.
        cut_short = outcome.exceeded is Exceeded.OUTPUT or len(outcome.stdout) >= self.value
        if self.option == "f" and self.value <= budget.output_bytes and cut_short:
            return True
        if outcome.exceeded or not outcome.exit_code:
            return False
        if re.search(_COMPLAINTS[self.option].encode(), outcome.stderr):
            return self.option != "s" or self.value < _stack_bytes(budget)
        crashed = outcome.exit_code == -signal.SIGSEGV
        if self.option == "s":
            filled = outcome.memory_kb << 10 >= self.value * 0.9
            return crashed and filled and self.value < _stack_bytes(budget)
        if self.option in "vd":
            return crashed and self.value < budget.memory_mb * _MB + _stack_bytes(budget)
        if self.option == "t":  # The kernel's count runs ahead of the true time.
            return outcome.exit_code < 0 and outcome.cpu_ms >= self.value * 1000 / 2
        return False


def inherited(options: str = "svdftun", *, soft: bool = False) -> list[Ulimit]:
    """The hard limits that are low enough to matter. Workers lift the ``soft`` ones."""
    limits = []
    if sys.platform != "win32":
        import resource

        for option in options:
            name, _, ample = _RESOURCES[option]
            value = resource.getrlimit(getattr(resource, name))[0 if soft else 1]
            # Every Mac caps the stack, which is why its size is set at link time there.
            if 0 <= value < ample and (sys.platform, option) != ("darwin", "s"):
                limits.append(Ulimit(option, value))
    return limits


def stack_is_under(megabytes: int) -> bool:
    return any(limit.value < megabytes * _MB for limit in inherited("s"))


def advice(limits: list[Ulimit]) -> str:
    """Sentences that name the limits, or nothing if there are none."""
    if not limits:
        return ""
    en, ko = (", ".join(each) for each in zip(*(limit.words for limit in limits), strict=True))
    return tr(
        f"This machine caps {en}. Use a terminal without that limit: look for ulimit in your "
        "shell's start-up files, or ask the machine's administrator.",
        f"이 컴퓨터에 걸린 제한: {ko}. 이 제한이 없는 터미널에서 실행하세요. 셸 시작 파일에 "
        "ulimit 줄이 있는지 확인하거나 관리자에게 문의하세요.",
    )


def with_advice(message: str, options: str = "vdftun") -> str:
    """A fault of the judge or a toolchain, followed by the limits that may be behind it."""
    return joined("\n", filter(None, (message, advice(inherited(options)))))


def _stack_bytes(budget: Budget) -> int:
    return (budget.stack_mb or budget.memory_mb) * _MB
