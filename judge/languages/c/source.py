"""Preparing C and C++ source, and the flags that each platform needs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.kit.language import Recipe, Rejected, Speedup
from judge.languages.c.dialects import levelling_flags
from judge.languages.c.names import LITERALS
from judge.languages.scanning.code import Code, Edit
from judge.languages.stack import stack_flags
from judge.text import Text, tr

HEADERS = Path(__file__).with_name("include")

_ONLY_IN_CPP = (
    r"(?m)^\s*#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd\s*::"
    r"|\btemplate\s*<|\bclass\s+\w+\s*\{"
)
# Atomic, since early releases of Python 3.11, such as Debian 12's, mismatch a possessive group.
_EVERYTHING_FIRST = (
    r"(?>(?:\s*+#\s*(?:define\s+_CRT_\w+|pragma\s+warning\b).*+)*)"
    r"\s*#\s*include\s*<bits/stdc\+\+\.h>"
)


def is_cpp(text: str) -> bool:
    return Code(text, LITERALS).has(_ONLY_IN_CPP)


def compiles_cpp(recipe: Recipe) -> bool:
    return any(flag.startswith("-std=gnu++") for flag in recipe.build)


def includes(text: str) -> Iterator[tuple[str, int]]:
    code = Code(text, LITERALS)
    for found in code.find(r'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]*)'):
        yield text[found.start(1) : found.end(1)].strip(), code.line(found.start())


def prepare(recipe: Recipe) -> Recipe:
    recipe = _with_int_main(recipe)
    context = recipe.context
    flags = [flag for flag in recipe.build if flag != "-static" or _links_statically(recipe)]
    # After the system's folders, so that our bits/stdc++.h is used only where there is none.
    flags[1:1] = ["-pipe", "-idirafter", str(HEADERS)]
    flags[1:1] = levelling_flags(context, cpp=compiles_cpp(recipe))
    recipe = replace(recipe, build=(*flags, *stack_flags(context)), readable=(HEADERS,))
    return with_precompiled_header(recipe)


def with_precompiled_header(recipe: Recipe) -> Recipe:
    """Only where the header comes first, so that nothing of the user's could have changed it."""
    flags = recipe.build[: recipe.build.index("{source}")]
    usable = (
        "-std=gnu++17" in flags
        and "-include" not in flags
        and "bits/stdc++.h" in recipe.text
        and re.match(_EVERYTHING_FIRST, Code(recipe.text, LITERALS).bare)
    )
    if not usable:
        return replace(recipe, speedup=None)
    use: tuple[str, ...]
    output: tuple[str, ...]
    if "clang" in recipe.context.version:
        # all.h has moved with its folder by then; a new compiler gets a new folder anyway.
        output = ("-fpch-instantiate-templates", "-Xclang", "-fmodules-embed-all-files")
        output += ("-o", "all.pch")
        use = ("-include-pch", "{speedup}/all.pch", "-Xclang", "-fno-validate-pch")
    else:
        output, use = ("-o", "ready/bits/stdc++.h.gch"), ("-I", "{speedup}/ready")
    speedup = Speedup(
        build=(*flags, "-x", "c++-header", "all.h", *output),
        files={
            "all.h": "#include <bits/stdc++.h>\n",
            # GCC looks here again for a second #include, which the precompiled one cannot serve.
            "ready/bits/stdc++.h": "#include_next <bits/stdc++.h>\n",
        },
        flags=use,
        complaint=r"PCH|precompiled|\.[gp]ch\b|internal compiler error|due to signal",
    )
    return replace(recipe, speedup=speedup)


def with_header(recipe: Recipe, header: str, *flags: str) -> Recipe:
    """With a header of the judge's before the source."""
    if "bits/stdc++.h" not in recipe.build:
        recipe = with_precompiled_header(recipe)
        if recipe.speedup:  # It serves only the header that comes first, and only once.
            code = Code(recipe.text, LITERALS)
            includes = code.find(r"#\s*include\s*<bits/stdc\+\+\.h>")
            text = code.edited(Edit(*found.span(), "") for found in includes)
            recipe = replace(recipe, text=text, build=(*recipe.build, "-include", "bits/stdc++.h"))
    return replace(recipe, build=(*recipe.build, "-include", header, *flags))


def _links_statically(recipe: Recipe) -> bool:
    context = recipe.context
    if context.platform != "linux":
        return context.platform == "windows"
    needed = ["libc.a", "libm.a", *(["libstdc++.a"] if compiles_cpp(recipe) else [])]
    # A compiler that lacks a library answers with its bare name.
    return all(context.facts.get(library) != library for library in needed)


def _with_int_main(recipe: Recipe) -> Recipe:
    """``void main`` is an error in C++, and in C it exits with whatever a register held."""
    if not re.search(r"void\s+main\b", recipe.text):
        return recipe
    code = Code(recipe.text, LITERALS)
    mains = list(code.calls(r"\bvoid\s+(main)"))
    if not mains or code.has(r"\bint\s+main\b"):
        return recipe
    passed = ", ".join(("count", "values")[: len([a for a in mains[-1].args if a != "void"])])
    text = code.edited(Edit(*call.match.span(1), "judge_main") for call in mains)
    text += "\n#undef int\n#undef count\n#undef values\n"
    text += f"int main(int count, char **values) {{ judge_main({passed}); return 0; }}\n"
    line = code.line(mains[-1].start)
    warning = Text(
        f"Line {line}: void main is a Visual Studio habit that online judges refuse. "
        "Write int main, and return 0.",
        f"{line}번째 줄: void main은 Visual Studio에서만 통하고 온라인 저지에서는 실패합니다. "
        "int main으로 바꾸고 0을 반환하세요.",
    )
    if recipe.context.strict:
        raise Rejected(tr(*warning), line)
    return replace(recipe, text=text, warnings=(*recipe.warnings, warning))
