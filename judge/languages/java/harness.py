"""The style ``functions`` in Java: ``UserSolution.java`` beside ``Solution.java``."""

from collections.abc import Iterator

from judge.kit.calls import FIXED_MAIN, Function, Harness, Interface, Read

_TYPES = {"int": "int", "long": "long", "string": "String"}
_NEXT = {"int": "Integer.parseInt(next())", "long": "Long.parseLong(next())", "string": "next()"}
_RETURNS = {
    None: ("void", ""),
    "int": ("int", "0"),
    "long": ("long", "0"),
    "string": ("String", '""'),
    "list": ("long[]", "new long[0]"),
}
_HEAD = """\
class Solution {
    private static final UserSolution user_ = new UserSolution();
    private static final java.io.BufferedReader in_ =
        new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    private static java.util.StringTokenizer words_ = new java.util.StringTokenizer("");

    private static String next() throws java.io.IOException {
        while (!words_.hasMoreTokens()) words_ = new java.util.StringTokenizer(in_.readLine());
        return words_.nextToken();
    }

    public static void main(String[] args_) throws Exception {
        int cases_ = Integer.parseInt(next());
        for (int case_ = 1; case_ <= cases_; case_++) {
            StringBuilder out_ = new StringBuilder("#" + case_ + " ");
"""
_TAIL = """\
                }
            }
            System.out.println(out_.toString().trim());
        }
    }
}
"""


def _stubs(interface: Interface) -> str:
    stubs = []
    for each in interface.functions:
        kind, nothing = _RETURNS[each.returns]
        parameters = (f"{_TYPES[v.kind]}{'[]' * array} {v.name}" for v, array in each.parameters)
        body = f"        return {nothing};" if nothing else ""
        stubs.append(f"    public {kind} {each.name}({', '.join(parameters)}) {{\n{body}\n    }}\n")
    return "import java.util.*;\n\nclass UserSolution {\n" + "\n".join(stubs) + "}\n"


def _program(interface: Interface) -> str:
    lines = [
        *_calling(interface.init),
        f"for (int left_ = {interface.count}; left_ > 0; left_--) {{",
        "    switch (next()) {",
    ]
    for each in interface.commands:
        lines.append(f'        case "{each.keyword}": {{')
        lines += (f"            {line}" for line in (*_calling(each), "break;"))
        lines.append("        }")
    return _HEAD + "".join(f"            {line}\n" for line in lines) + _TAIL


def _calling(function: Function) -> Iterator[str]:
    for read in function.reads:
        yield from _reading(read)
    call = f"user_.{function.name}({', '.join(value.name for value, _ in function.parameters)})"
    if function.returns == "list":
        yield f"for (long value_ : {call}) out_.append(value_).append(' ');"
        yield "out_.append('\\n');"
    else:
        yield f"out_.append({call}).append('\\n');" if function.returns else f"{call};"


def _reading(read: Read) -> Iterator[str]:
    if not read.times:
        yield from (f"{_TYPES[kind]} {name} = {_NEXT[kind]};" for name, kind in read.values)
        return
    for name, kind in read.values:
        yield f"{_TYPES[kind]}[] {name} = new {_TYPES[kind]}[{read.times}];"
    yield f"for (int at_ = 0; at_ < {read.times}; at_++) {{"
    yield from (f"    {name}[at_] = {_NEXT[kind]};" for name, kind in read.values)
    yield "}"


HARNESS = Harness(
    user_file="UserSolution.java",
    main_file="Solution.java",
    stubs=_stubs,
    main=lambda interface: f"// {FIXED_MAIN}, and run this file.\n{_program(interface)}",
    appended=_program,
    whole_program=r"\bvoid\s+main\s*\(",
)
