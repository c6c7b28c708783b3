"""Building a problem's own C++, which is often written for testlib and for a later standard."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from judge.kit.language import Language, Recipe, Speedup

TESTLIB = "testlib.h"
_STANDARD = "-std=gnu++17"
_HEADERS = "judge-headers"


def adapted(language: Language, files: Mapping[str, bytes]) -> tuple[Language, dict[str, bytes]]:
    """The language and the files to build with. Only the built-in C++ is changed."""
    files = dict(files)
    if language.id != "cpp":
        return language, files
    # Not beside the source, where the compiler would find it before its precompiled form.
    if (testlib := files.pop(TESTLIB, None)) is not None:
        files[f"{_HEADERS}/{TESTLIB}"] = testlib

    def prepare(recipe: Recipe) -> Recipe:
        recipe = language.prepare(recipe) if language.prepare else recipe
        return recipe if testlib is None else _for_testlib(recipe, testlib)

    def repair(recipe: Recipe, output: str) -> Iterator[Recipe]:
        yield from language.repair(recipe, output) if language.repair else ()
        if _STANDARD in recipe.build:
            build = tuple("-std=gnu++2b" if flag == _STANDARD else flag for flag in recipe.build)
            yield replace(recipe, build=build, speedup=None)

    return replace(language, prepare=prepare, repair=repair), files


def _for_testlib(recipe: Recipe, testlib: bytes) -> Recipe:
    """Most of the time would go to parsing testlib and optimising the parts that are not used."""
    gcc = "clang" not in recipe.context.version
    quick = ("-Og", "-fwhole-program") if gcc else ("-O1",)
    compiler, *flags = (new for old in recipe.build for new in (quick if old == "-O2" else (old,)))
    options = flags[: flags.index("{source}")]
    speedup = Speedup(
        build=(compiler, *options, "-x", "c++-header", TESTLIB, "-o", f"ready/{TESTLIB}.gch"),
        files={TESTLIB: testlib.decode(errors="replace"), "ready/.keep": ""},
        flags=("-I", "{speedup}/ready"),
        complaint=r"PCH|precompiled|\.gch\b|ready/testlib\.h|internal compiler error",
    )
    build = (compiler, "-I", _HEADERS, "-I", ".", *flags)
    return replace(recipe, build=build, speedup=speedup if gcc else None)
