"""The style ``functions`` in Python: ``solution.py`` beside ``main.py``."""

from collections.abc import Iterator

from judge.kit.calls import FIXED_MAIN, Function, Harness, Interface, Read

_TYPES = {"int": "int", "long": "int", "string": "str"}
_NOTHING = {None: "pass", "string": 'return ""', "list": "return []"}
# A solution may give its own meaning to a name such as next or input.
_HEAD = """\
def run_():
    from builtins import int, iter, list, print, range, str, tuple, type
    from sys import stdin

    def line_(result):
        values = result if type(result) in (list, tuple) else [result]
        return " ".join(str(value) for value in values)

    next_ = iter(stdin.read().split()).__next__
    for case_ in range(1, int(next_()) + 1):
        lines_ = []
"""
_TAIL = """\
        print(f"#{case_}", "\\n".join(lines_))


run_()
"""


def _stubs(interface: Interface) -> str:
    stubs = (
        f"def {each.name}({_arguments(each)}):\n    {_NOTHING.get(each.returns, 'return 0')}\n"
        for each in interface.functions
    )
    return "\n\n".join(stubs)


def _main(interface: Interface) -> str:
    names = ", ".join(each.name for each in interface.functions)
    head = f"# {FIXED_MAIN}, and run this file.\nfrom solution import {names}\n\n\n"
    return head + _program(interface)


def _program(interface: Interface) -> str:
    lines = [
        *_calling(interface.init),
        f"for _ in range({interface.count}):",
        "    command_ = next_()",
    ]
    for at, each in enumerate(interface.commands):
        lines.append(f'    {"elif" if at else "if"} command_ == "{each.keyword}":')
        lines += (f"        {line}" for line in _calling(each))
    return _HEAD + "".join(f"        {line}\n" for line in lines) + _TAIL


def _arguments(function: Function) -> str:
    return ", ".join(value.name for value, _ in function.parameters)


def _calling(function: Function) -> Iterator[str]:
    for read in function.reads:
        yield from _reading(read)
    call = f"{function.name}({_arguments(function)})"
    yield f"lines_.append(line_({call}))" if function.returns else call


def _reading(read: Read) -> Iterator[str]:
    if not read.times:
        yield from (f"{name} = {_TYPES[kind]}(next_())" for name, kind in read.values)
        return
    yield from (f"{name} = []" for name, _ in read.values)
    yield f"for _ in range({read.times}):"
    yield from (f"    {name}.append({_TYPES[kind]}(next_()))" for name, kind in read.values)


HARNESS = Harness(
    user_file="solution.py",
    main_file="main.py",
    stubs=_stubs,
    main=_main,
    appended=lambda interface: f"\n{_program(interface)}",
    whole_program=r"\b(?:input\s*\(|stdin\b|open\s*\()",
)
