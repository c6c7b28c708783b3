"""The style ``functions`` in C++: ``user.cpp`` beside ``main.cpp``."""

from collections.abc import Iterator

from judge.kit.calls import FIXED_MAIN, Function, Harness, Interface, Read

_TYPES = {"int": "int", "long": "long long", "string": "char"}
_FORMATS = {"int": "%d", "long": "%lld", "string": "%255s"}
_RETURNS = {
    None: ("void", ""),
    "int": ("int", "0"),
    "long": ("long long", "0"),
    "string": ("std::string", '""'),
    "list": ("std::vector<long long>", "{}"),
}
_PRINTS = {
    "int": 'printf("%d\\n", {});',
    "long": 'printf("%lld\\n", (long long) {});',
    "string": 'printf("%s\\n", {}.c_str());',
    "list": 'for (long long value : {}) printf("%lld ", value); printf("\\n");',
}
_INCLUDES = "#include <string>\n#include <vector>\n"


def _signature(function: Function) -> str:
    parameters = (
        f"{_TYPES[kind]} {name}" + "[]" * array + ("[256]" if array else "[]") * (kind == "string")
        for (name, kind), array in function.parameters
    )
    return f"{_RETURNS[function.returns][0]} {function.name}({', '.join(parameters)})"


def _stubs(interface: Interface) -> str:
    stubs = (
        f"{_signature(each)} {{\n"
        + (f"    return {_RETURNS[each.returns][1]};" if each.returns else "")
        + "\n}\n"
        for each in interface.functions
    )
    return "\n".join([_INCLUDES, *stubs])


def _main(interface: Interface) -> str:
    declared = "".join(f"extern {_signature(each)};\n" for each in interface.functions)
    head = f"// {FIXED_MAIN}, and build it with yours: g++ main.cpp user.cpp\n"
    return f"{head}#include <cstdio>\n#include <cstring>\n{_INCLUDES}\n{declared}\n" + _program(
        interface
    )


def _appended(interface: Interface) -> str:
    """It includes no header, whose names could clash with the user's."""
    program = _program(interface)
    for name in ("scanf(", "printf(", "strcmp("):
        program = program.replace(name, f"__builtin_{name}")
    return program


def _program(interface: Interface) -> str:
    lines = [
        "int main() {",
        '    int cases_; scanf("%d", &cases_);',
        "    for (int case_ = 1; case_ <= cases_; case_++) {",
        *(f"        {line}" for line in _calling(interface.init)),
        '        printf("#%d ", case_);',
        "        bool printed_ = false;",
        f"        for (int left_ = {interface.count}; left_ > 0; left_--) {{",
        '            char command_[256]; scanf("%255s", command_);',
    ]
    for each in interface.commands:
        lines.append(f'            if (!strcmp(command_, "{each.keyword}")) {{')
        lines += (f"                {line}" for line in _calling(each))
        lines += ["                printed_ = true;"] * bool(each.returns)
        lines.append("            }")
    lines += ["        }", '        if (!printed_) printf("\\n");', "    }", "    return 0;", "}"]
    return "\n".join(lines) + "\n"


def _calling(function: Function) -> Iterator[str]:
    for read in function.reads:
        yield from _reading(read)
    call = f"::{function.name}({', '.join(value.name for value, _ in function.parameters)})"
    yield _PRINTS[function.returns].format(call) if function.returns else f"{call};"


def _reading(read: Read) -> Iterator[str]:
    """An array is never freed, since a solution may keep the pointer."""
    for name, kind in read.values:
        one = "[256]" * (kind == "string")
        if read.times:
            yield f"auto {name} = new {_TYPES[kind]}[{read.times}]{one};"
        else:
            yield f"{_TYPES[kind]} {name}{one};"
    formats = " ".join(_FORMATS[kind] for _, kind in read.values)
    index = "[at_]" if read.times else ""
    places = ", ".join("&" * (kind != "string") + name + index for name, kind in read.values)
    loop = f"for (int at_ = 0; at_ < {read.times}; at_++) " if read.times else ""
    yield f'{loop}scanf("{formats}", {places});'


HARNESS = Harness(
    user_file="user.cpp",
    main_file="main.cpp",
    stubs=_stubs,
    main=_main,
    appended=_appended,
    whole_program=r"\bmain\s*\(",
)
