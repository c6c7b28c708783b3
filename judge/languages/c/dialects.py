"""Flags under which any GCC or clang treats a source as GCC 12 on x86-64 does."""

import re

from judge.kit.language import Context
from judge.sandbox import ulimits

NO_FILESYSTEM = "-D_GLIBCXX_FILESYSTEM"
"""The include guard of ``<filesystem>``, which does not compile in MinGW-w64 8.1."""
TRAP_DIVISION = ("-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error")
_REFUSED_BY_GCC_TOO = (
    *("-Werror=address-of-temporary", "-Werror=return-mismatch"),
    *("-Werror=dynamic-exception-spec", "-Wno-deprecated-dynamic-exception-spec"),
    *("-Werror=increment-bool", "-Wno-deprecated-increment-bool"),
)


def gcc_release(context: Context) -> int:
    """The major version, or 0 for another compiler."""
    found = re.match(r"\d+", context.facts.get("release", ""))
    return int(found[0]) if found and "clang" not in context.version else 0


def levelling_flags(context: Context, *, cpp: bool) -> list[str]:
    """They go before ``-Wall``, which then turns its warnings back on as mere warnings."""
    # On Arm, char may be unsigned, and a * b + c is rounded once instead of twice.
    flags = ["-fsigned-char", "-ffp-contract=off"]
    if context.facts.get("machine", "").startswith(("aarch64", "arm")):
        flags += TRAP_DIVISION
    if context.platform == "linux" and ulimits.stack_is_under(512):
        # A large local array then fills the stack before it crashes, which shows the cause.
        flags.append("-fstack-clash-protection")
    if "clang" in context.version:
        # Each release makes errors of more warnings.
        return [*flags, "-Wno-everything", *(_REFUSED_BY_GCC_TOO if cpp else ())]
    major = gcc_release(context)
    if major >= 14 and not cpp:
        flags.append("-fpermissive")
    if major >= 15 and cpp:
        flags.append("-Wno-template-body")
    if major == 8 and context.platform == "windows":
        flags.append(NO_FILESYSTEM)
    return flags
