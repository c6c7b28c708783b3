from dataclasses import replace

from judge.languages.c import FLAGS, C, compiler, source
from judge.languages.cpp.harness import HARNESS

_STARTER = """\
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    return 0;
}
"""
_LOOP = """\
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        long long answer = 0;

        cout << "#" << tc << " " << answer << "\\n";
    }
"""


def _saved_as_c(name: str, text: str) -> bool:
    return name.lower().endswith(".c") and source.is_cpp(text)


CPP = replace(
    C,
    id="cpp",
    name="C++",
    aliases=("c++", "c++17", "cc", "cxx", "g++"),
    extensions=(".cpp", ".cc", ".cxx", ".c++"),
    tools=(compiler("g++", "clang++", "c++"),),
    build="{g++} -std=gnu++17 " + FLAGS,
    starter=_STARTER,
    cases_starter=_STARTER.replace("    return 0;", _LOOP + "    return 0;"),
    harness=HARNESS,
    self_test=(
        "#include <bits/stdc++.h> // 두 수의 합\n"
        "int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }\n"
    ),
    out_of_memory=r"^(?:terminate called|libc\+\+abi).*std::bad_alloc",
    claims=_saved_as_c,
)
