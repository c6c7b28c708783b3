"""Respelling the C++ that GCC accepts and clang refuses under any flags. No line moves."""

import re

from judge.languages.scanning.code import Code, Edit

_ZEROED_ARRAY = r"(\w+)\s*(\[[^;{}=,]*\])\s*(=?\s*\{(?:[\s{},0]|false)*\})(?=\s*[,;])"
_CLEAR = "[](auto *at, __SIZE_TYPE__ left) { for (; left; left -= sizeof *at) *at++ = {}; }"


def without_gnu_extensions(code: Code, file: str, output: str) -> str:
    def refused(complaint: str) -> set[int]:
        places = re.findall(rf"(?m)^{re.escape(file)}:(\d+):\d+: error: .*{complaint}", output)
        return set(map(int, places))

    edits = []
    if lines := refused("type specifier"):
        for main in code.find(r"(?<![^;}\n])[ \t]*(main\s*\()"):
            if code.line(main.start(1)) in lines:
                edits.append(Edit(main.start(1), main.start(1), "int "))
    if lines := refused("variable-sized object may not be initialized"):
        for array in code.find(_ZEROED_ARRAY):
            name, (start, end) = array[1], array.span(3)
            if lines & {code.line(array.start()), code.line(start)}:
                first = name + "[0]" * (1 + len(re.findall(r"\]\s*\[", array[2])))
                # As one more declarator, so that it runs before those that follow it.
                zeroed = f", *judge_{name} = ({_CLEAR}(&{first}, sizeof {name}), nullptr)"
                edits.append(Edit(start, end, zeroed))
    return code.edited(edits)
