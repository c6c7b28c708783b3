"""Building C and C++ that another compiler accepted, and explaining what cannot be built.

A repair is offered only when the compiler's own words call for it, so that an ordinary compile
error costs one run of the compiler.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Cause, Recipe
from judge.languages.c import watching
from judge.languages.c.dialects import NO_FILESYSTEM, gcc_release, levelling_flags
from judge.languages.c.gnu_extensions import without_gnu_extensions
from judge.languages.c.names import HEADER_OF, LITERALS, TAKEN_ON_SOME_SYSTEMS, TAKEN_SINCE_CPP17
from judge.languages.c.source import compiles_cpp, is_cpp, with_precompiled_header
from judge.languages.scanning.code import Code, Edit
from judge.text import Text, tr

_NO_STATIC_LIBRARY = r"(?:cannot find|unable to find library) -l(?:c|m|stdc\+\+|gcc_eh)\b"
_TOO_LARGE_TO_LINK = (
    r"relocation truncated to fit|failed to convert GOTPCREL|relocation R_\w+ out of range"
)
_UNDECLARED = (
    r"not declared|undeclared|not name a|is not a member of 'std'|in namespace 'std'|unknown type"
    r"|no template named|incomplete type|undefined template|implicit declaration|no declarations"
)
_COLLISION = (
    r"reference to '(\w+)' is ambiguous|(\w+)(?: ?[\[(][^']*)?' redeclared as different kind"
    r"|redefinition of '(\w+)' as different kind"
)
_VISUAL_STUDIO = r"\b(?:\w+_s|_?itoa|__int64|(?:stdafx|pch|conio|[Ww]indows|tchar|crtdbg)\.h)\b"
_STANDARDS = {
    "20": r"-std=(?:c|gnu)\+\+2|C\+\+20|'(?:std::)?(?:ranges|views|span|numbers|popcount|bit_width"
    r"|countl_zero|countr_zero|has_single_bit|ssize|erase_if|midpoint|contains|starts_with"
    r"|ends_with|concept|requires|consteval|strong_ordering)'",
    "14": r"ISO C\+\+17 does not allow|forbidden in C\+\+17|invocable as const"
    r"|'(?:random_shuffle|auto_ptr|bind2nd)'",
    "11": r"'gets'",
}


def repair(recipe: Recipe, output: str) -> Iterator[Recipe]:
    if watching.HEADER in recipe.build:  # The solution itself has been built already.
        if (plainer := watching.without_refused_probes(recipe, output)) != recipe:
            yield plainer
        return
    errors = _errors(output)
    if "-static" in recipe.build and re.search(_NO_STATIC_LIBRARY, output):
        yield replace(recipe, build=tuple(flag for flag in recipe.build if flag != "-static"))
        return
    if re.search(r"fs_path\.h:.*error", output) and NO_FILESYSTEM not in recipe.build:
        yield with_precompiled_header(_with_flags(recipe, NO_FILESYSTEM))
        return
    code = Code(recipe.text, LITERALS)
    portable = without_gnu_extensions(code, recipe.file, output)
    if compiles_cpp(recipe) and portable != recipe.text:
        yield replace(recipe, text=portable)
        return
    collisions = {"".join(groups) for groups in re.findall(_COLLISION, errors)}
    # These do not get in each other's way, so one run of the compiler tries them all.
    mended = _with_plain_scanf(_renamed(recipe, code, collisions), code, _plain(output))
    mended = _with_headers(_with_plain_fopen(mended, _plain(output)), code, errors)
    if mended != recipe:
        yield with_precompiled_header(mended)
    if "-std=gnu++17" in recipe.build:
        for standard, symptom in _STANDARDS.items():
            if re.search(symptom, errors) or (standard == "14" and collisions & TAKEN_SINCE_CPP17):
                yield _under(recipe, standard)
    elif not compiles_cpp(recipe) and errors and not is_cpp(recipe.text):
        yield _as_cpp(recipe)


def explain(recipe: Recipe, output: str) -> Cause | None:
    output = _plain(output)
    if re.search(_TOO_LARGE_TO_LINK, output):
        return Cause(
            tr(
                "The global arrays are too large to link: together they pass 2 GB.",
                "전역 배열이 너무 커서 링크할 수 없습니다. 모두 합쳐 2 GB가 넘습니다.",
            )
        )
    first = re.search(r"(?m)^(.*?):(\d+):(?:\d+:)? (?:fatal )?error: (.+)", output)
    if first:
        message = first[3]
        if first[1] == recipe.file:
            line: int | None = int(first[2])
        else:  # In a library's template: the user's line is where it was instantiated.
            own = rf"(?m)^{re.escape(recipe.file)}:(\d+):\d+: +(?:required|note: in instant)"
            place = re.search(own, output) or re.search(rf"{re.escape(recipe.file)}:(\d+)", output)
            line = int(place[1]) if place else None
    elif unlinked := re.search(r"undefined (?:reference to|symbol:) [`']?([^'\n]+)", output):
        message = unlinked[0].replace("`", "'") + ("" if "symbol:" in unlinked[0] else "'")
        code = Code(recipe.text, LITERALS)
        use = next(code.find(rf"\b{re.escape(unlinked[1].partition('(')[0])}\s*\("), None)
        line = code.line(use.start()) if use else None
    else:
        return None
    absent = re.search(rf"{_UNDECLARED}|No such file|not found|undefined", message)
    if absent and (habit := re.search(_VISUAL_STUDIO, message.partition("did you mean")[0])):
        message += tr(
            f". {habit[0]} belongs to Visual Studio; online judges use GCC, which does not have "
            "it. Use the standard library only, such as scanf for scanf_s.",
            f". {habit[0]}: Visual Studio 전용이라 온라인 저지의 GCC에는 없습니다. "
            "scanf_s 대신 scanf를 쓰듯이 표준 라이브러리만 사용하세요.",
        )
    if compiles_cpp(recipe) and 0 < (release := gcc_release(recipe.context)) < 7:
        message += tr(
            f". GCC {release} knows only part of C++17: if this is right, install a newer one.",
            f". GCC {release} 버전은 C++17을 일부만 지원합니다. 맞는 코드라면 새로 설치하세요.",
        )
    return Cause(message, line)


def _plain(output: str) -> str:
    return output.replace("‘", "'").replace("’", "'")


def _errors(output: str) -> str:
    lines = re.findall(r"(?m)^\S.*?: (?:fatal )?error: (.+)", _plain(output))
    return "\n".join(re.sub(r"; did you mean '(?!std::).*", "", line) for line in lines)


def _warned(recipe: Recipe, en: str, ko: str) -> Recipe:
    return replace(recipe, warnings=(*recipe.warnings, Text(en, ko)))


def _with_flags(recipe: Recipe, *flags: str) -> Recipe:
    return replace(recipe, build=(recipe.build[0], *flags, *recipe.build[1:]))


def _with_headers(recipe: Recipe, code: Code, errors: str) -> Recipe:
    cpp = compiles_cpp(recipe)
    has_all = cpp and code.has(r"bits/stdc\+\+\.h")
    missing: dict[str, str] = {}
    for error in errors.split("\n"):
        if not re.search(_UNDECLARED, error):
            continue
        for name in re.findall(r"(?:'|std::(?:__\w+::)?)(\w+)", error):
            header = HEADER_OF.get(name)
            if not header or header in recipe.build or not (cpp or header.endswith(".h")):
                continue
            if has_all and header != "assert.h":  # The one that newer GCCs leave out of it.
                continue
            # A variable of the user's own that is merely named count or max is not this.
            use = rf"(?<![.\w]){name.removeprefix('basic_')}\b"
            if header in ("algorithm", "numeric", "math.h", "tuple", "list", "map", "set", "array"):
                use += r"\s*[(<]"
            if code.has(use) and not code.has(rf"include\s*<{re.escape(header)}>"):
                missing.setdefault(header, name.removeprefix("basic_"))
    for header, name in missing.items():
        shown = f"c{header[:-2]}" if cpp and header.endswith(".h") else header
        recipe = _warned(
            _with_flags(recipe, "-include", header),
            f"{name} is used without #include <{shown}>. It was added here; add it yourself, "
            "as another compiler may give a compile error.",
            f"{name} 사용에 필요한 #include <{shown}> 줄이 없습니다. 여기서는 넣어서 채점했지만, "
            "컴파일러에 따라 컴파일 에러가 나니 직접 추가하세요.",
        )
    return recipe


def _renamed(recipe: Recipe, code: Code, collisions: set[str]) -> Recipe:
    names = collisions & (TAKEN_SINCE_CPP17 | TAKEN_ON_SOME_SYSTEMS)
    edits = []
    for name in sorted(names):
        # A member that is called, such as v.size(), is the library's, and so is a header.
        library = rf"(?:\.|->)\s*{name}\s*\(|\bstd\s*::\s*{name}\b|#\s*include\b.*"
        uses = [found for found in code.find(rf"{library}|\b({name})\b") if found[1]]
        if not uses or code.has(rf"\b{name}_own\b"):
            continue
        edits += [Edit(*found.span(), f"{name}_own") for found in uses]
        recipe = _warned(
            recipe,
            f"The global name {name} collides with one in the standard library. It was renamed "
            "here; rename it yourself, as an online judge may give a compile error.",
            f"전역 이름이 표준 라이브러리의 이름과 겹칩니다({name}). 여기서는 이름을 바꿔 "
            "채점했지만, 온라인 저지에서는 컴파일 에러가 날 수 있으니 직접 바꾸세요.",
        )
    return replace(recipe, text=code.edited(edits))


def _with_plain_scanf(recipe: Recipe, code: Code, output: str) -> Recipe:
    wanted = re.search(r"['`_](?:scanf|printf)_s['\"]", output) and not recipe.context.strict
    if not wanted or "-Dscanf_s=scanf" in recipe.build:
        return recipe
    # scanf_s takes a size after each buffer, which plain scanf can ignore only at the very end.
    for call in code.calls(r"\bscanf_s"):
        if not call.args or not call.args[0].startswith('"'):
            return recipe
        if re.search(r"%\d*[sc\[].*%", call.args[0]):
            return recipe
    return _warned(
        _with_flags(recipe, "-Dscanf_s=scanf", "-Dprintf_s=printf"),
        "scanf_s and printf_s belong to Visual Studio, and are a compile error on online judges. "
        "They were read as scanf and printf here.",
        "scanf_s와 printf_s는 Visual Studio 전용이라 온라인 저지에서는 컴파일 에러가 납니다. "
        "여기서는 scanf와 printf로 바꿔 채점했습니다.",
    )


def _with_plain_fopen(recipe: Recipe, output: str) -> Recipe:
    macros = (
        "-Dfopen_s(f,path,mode)=(!(*(f)=fopen(path,mode)))",
        "-Dfreopen_s(f,path,mode,stream)=(!(*(f)=freopen(path,mode,stream)))",
    )
    wanted = re.search(r"['`_]f(?:re)?open_s['\"]", output) and not recipe.context.strict
    if not wanted or macros[0] in recipe.build:
        return recipe
    return _warned(
        _with_flags(recipe, *macros),
        "fopen_s and freopen_s belong to Visual Studio, and are a compile error on online judges.",
        "fopen_s와 freopen_s는 Visual Studio 전용이라 온라인 저지에서는 컴파일 에러가 납니다.",
    )


def _under(recipe: Recipe, standard: str) -> Recipe:
    build = tuple(f"-std=gnu++{standard}" if f == "-std=gnu++17" else f for f in recipe.build)
    return _warned(
        replace(recipe, build=build, speedup=None),
        f"This does not compile as C++17, so it was built as C++{standard}. Check which standard "
        "your exam uses.",
        f"C++17로는 컴파일되지 않아 C++{standard} 표준으로 빌드했습니다. 시험에서 쓰는 표준을 "
        "확인하세요.",
    )


def _as_cpp(recipe: Recipe) -> Recipe:
    """For C++ that uses only C's headers: references, or a struct's name as a type."""
    for_c = levelling_flags(recipe.context, cpp=False)
    flags = [flag for flag in recipe.build if flag not in for_c]
    flags[1:1] = levelling_flags(recipe.context, cpp=True)
    build = tuple("-std=gnu++17" if flag == "-std=gnu11" else flag for flag in flags)
    library = "-lc++" if recipe.context.platform == "macos" else "-lstdc++"
    return _warned(
        _with_flags(replace(recipe, build=(*build, library)), "-x", "c++"),
        "This is not valid C, but it is C++, and was built as that. Submit it as C++.",
        "C로는 컴파일되지 않아 C++로 빌드했습니다. 제출할 때는 C++를 선택하세요.",
    )
