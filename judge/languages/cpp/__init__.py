from dataclasses import replace

from judge.languages.c import FLAGS, C, compiler, source

_STARTER = """\
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    return 0;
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
    self_test=(
        "#include <bits/stdc++.h> // 두 수의 합\n"
        "int main() { int a, b; std::cin >> a >> b; std::cout << a + b; }\n"
    ),
    out_of_memory=r"^(?:terminate called|libc\+\+abi).*std::bad_alloc",
    claims=_saved_as_c,
)
