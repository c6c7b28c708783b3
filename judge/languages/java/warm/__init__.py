"""The residents that run and compile Java: see `Language.warm` and `Language.warm_build`."""

import re
from itertools import takewhile
from pathlib import Path

from judge.kit.language import Recipe, Resident

# What outlasts a class loader, or reaches the real streams. A false match costs only time.
_UNFIT = (
    r"FileDescriptor\s*\.\s*(?:out|err|\*)|/dev/|/proc/|\b(?:addShutdownHook|halt|inheritIO"
    r"|(?:set|clear)Property|[gs]etProperties|setDefault\w*|setSecurityManager|setAccessible"
    r"|getSystemClassLoader|Runtime[^;]*exit|ForkJoinPool|CompletableFuture)\b"
)
_NO_SHRINKING = "-XX:MaxHeapFreeRatio=100"
_QUICK_JVM = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")


def warm(recipe: Recipe) -> Resident | None:
    if re.search(_UNFIT, recipe.text) or "JUDGE_OUTPUT" in recipe.run_env:
        return None
    jvm = takewhile(lambda word: word != "-cp", recipe.run)
    run = (*jvm, _NO_SHRINKING, "-cp", "{resident}", "judge_warm.Runs", "{folder}", recipe.run[-1])
    return _resident(run, "Runs", "Loader")


def warm_build(recipe: Recipe) -> Resident:
    options = (word[2:] for word in recipe.build if word.startswith("-J"))
    quiet = "-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable"
    return _resident(
        ("{java}", *quiet, *options, "-cp", "{resident}", "judge_warm.Builds"), "Builds"
    )


def _resident(run: tuple[str, ...], *classes: str) -> Resident:
    names = [f"{name}.java" for name in (*classes, "Wire")]
    files = {name: Path(__file__).with_name(name).read_text("utf-8") for name in names}
    quick = (f"-J{option}" for option in _QUICK_JVM)
    build = ("{javac}", *quick, "-nowarn", "-XDstringConcat=inline", "-d", ".", *names)
    return Resident(files=files, build=build, run=run)
