"""Why a C or C++ program crashed: from its last words, or from a rerun under sanitizers."""

import re
from collections import Counter
from dataclasses import replace

from judge.kit.language import Cause, Recipe
from judge.languages.c.dialects import TRAP_DIVISION
from judge.languages.stack import overflow_advice
from judge.sandbox import ulimits
from judge.text import Text, tr

_CHECKS = (
    *("-O0", "-g", "-fno-omit-frame-pointer", "-fsanitize=address,undefined"),
    # An overflow is often harmless, as in a hash; the run goes on to look for worse.
    *("-fno-sanitize-recover=all", "-fsanitize-recover=signed-integer-overflow,shift"),
    *("-D_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_SANITIZE_VECTOR"),
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
)
_OPTIONS = "allow_addr2line=1:handle_abort=1:handle_sigill=1:handle_sigtrap=1:color=never"

_OUT_OF_BOUNDS = Text("Index out of bounds", "배열 범위를 벗어났습니다")
_EMPTY = Text("An empty container was read or popped", "빈 컨테이너에서 원소를 읽거나 꺼냈습니다")
_FINDINGS = {
    r"empty\(\)": _EMPTY,
    r"out of bounds|buffer-(?:over|under)flow|container-overflow|size\(\)|insufficient space"
    r"|_Nm|use-after-poison": _OUT_OF_BOUNDS,
    r"use-after|double-free|bad-free": Text(
        "Memory was used after it was freed, as by an old reference into a vector",
        "이미 해제된 메모리를 사용했습니다. vector가 커진 뒤 예전 참조를 쓸 때 흔히 생깁니다",
    ),
    r"division by zero|FPE": Text("Division by zero", "0으로 나누었습니다"),
    r"integer overflow": Text("Integer overflow", "정수 오버플로가 났습니다"),
    r"without returning a value": Text(
        "A function ended without returning its value",
        "값을 반환해야 하는 함수가 return 없이 끝났습니다",
    ),
    r"null pointer": Text("A null pointer was used", "널 포인터를 사용했습니다"),
    r"SEGV|BUS": Text(
        "Invalid memory access: a bad pointer, or an index far out of bounds",
        "잘못된 메모리에 접근했습니다. 포인터가 잘못되었거나 배열 범위를 크게 벗어났습니다",
    ),
}


def instrument(recipe: Recipe) -> Recipe | None:
    if recipe.context.platform == "windows":
        return None  # MinGW has no sanitizers.
    dropped = ("-O2", "-static", "-Wall", *TRAP_DIVISION)
    flags = [flag for flag in recipe.build[1:] if flag not in dropped]
    if recipe.context.platform == "linux":
        # Older sanitizers crash at random in a relocatable program on recent kernels.
        flags.append("-no-pie")
    return replace(
        recipe,
        build=(recipe.build[0], *_CHECKS, *flags),
        run_env={
            **recipe.run_env,
            "ASAN_OPTIONS": f"{_OPTIONS}:detect_leaks=0:detect_stack_use_after_return=0"
            ":alloc_dealloc_mismatch=0:quarantine_size_mb=32",
            "UBSAN_OPTIONS": "allow_addr2line=1:print_stacktrace=1:color=never",
        },
        speedup=None,
    )


def explain(recipe: Recipe, stderr: str) -> Cause | None:
    stderr = stderr.replace("‘", "'").replace("’", "'")
    own = rf"(?<![\w.]){re.escape(recipe.file)}"
    if found := _failed_assert(own, stderr):
        return found
    fatal = re.search(r"ERROR: AddressSanitizer: ([\w-]+)", stderr)
    frames = _lines(own, stderr[fatal.start() :]) if fatal else []
    line = frames[0] if frames else None
    if thrown := re.search(
        r"terminate called after throwing an instance of '(.+)'(?:\n +what\(\): +(.*))?"
        r"|terminating (?:with|due to) uncaught exception of type (\S+?)(?:: (.*))?$",
        stderr,
        re.MULTILINE,
    ):
        name = ": ".join(part for part in thrown.groups() if part)
        return Cause(tr(f"Uncaught exception {name}", f"처리되지 않은 예외 {name}"), line)
    if check := re.search(r"Assertion '(.+)' failed|assertion .+ failed: (.+)", stderr):
        return Cause(_named(check[1] or check[2]), line)
    if fatal and fatal[1] == "stack-overflow":
        if recipe.context.stack_mb or ulimits.stack_is_under(256):
            return None  # The checks enlarge every frame, so a small stack proves nothing.
        recursing = Counter(frames).most_common(1)
        return Cause(overflow_advice(recipe.context), recursing[0][0] if recursing else None)
    if fatal and line:
        return Cause(_named(fatal[1]), line)
    reports = list(re.finditer(r"(?m)^.*:\d+:\d+: runtime error: (.+)", stderr))
    grave = [report for report in reports if not re.search("integer overflow|shift", report[1])]
    for report in grave or reports:
        lines = _lines(own, stderr[report.start() :])
        return Cause(_named(report[1]), lines[0] if lines else None)
    return None


def _failed_assert(own: str, stderr: str) -> Cause | None:
    for pattern in (
        rf"{own}:(?P<line>\d+): .*Assertion [`'](?P<test>.*)' failed",  # glibc
        rf"Assertion failed: (?P<test>.*?), (?:function .*, )?file {own}, line (?P<line>\d+)",
        rf"Assertion failed: (?P<test>.*) \({own}: .*: (?P<line>\d+)\)",  # musl
        rf"File: {own}, Line (?P<line>\d+)\s+Expression: (?P<test>.*)",  # msvcrt
    ):
        if found := re.search(pattern, stderr):
            test = found["test"]
            message = tr(f"Assertion failed: {test}", f"assert 조건이 거짓입니다: {test}")
            return Cause(message, int(found["line"]))
    return None


def _lines(own: str, report: str) -> list[int]:
    """The user's lines in the first stack of a report."""
    return [int(line) for line in re.findall(rf"{own}:(\d+)", report.partition("\n\n")[0])]


def _named(finding: str) -> str:
    finding = re.sub(r" ?0x[0-9a-f]+", "", finding)
    for pattern, name in _FINDINGS.items():
        if re.search(pattern, finding):
            return tr(*name) + f" ({finding})"
    return tr(f"Undefined behaviour: {finding}", f"정의되지 않은 동작: {finding}")
