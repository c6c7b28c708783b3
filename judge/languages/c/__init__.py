from judge.kit.language import Language, Probe, Tool
from judge.languages.deferred import deferred
from judge.text import Text


def compiler(name: str, *alternatives: str) -> Tool:
    return Tool(
        name,
        alternatives=alternatives,
        install={
            "linux": "sudo apt install g++  (Fedora: sudo dnf install gcc-c++)",
            "macos": "xcode-select --install",
            "windows": Text(
                "winget install BrechtSanders.WinLibs.POSIX.UCRT, then open a new terminal",
                "winget install BrechtSanders.WinLibs.POSIX.UCRT 실행 후 터미널을 새로 여세요",
            ),
        },
        facts={
            library: Probe((f"-print-file-name={library}",))
            for library in ("libc.a", "libm.a", "libstdc++.a")
        },
    )


FLAGS = "-O2 -Wall -DONLINE_JUDGE -DBOJ {source} -o {program} -lm -static"
LITERALS = (
    r"//(?:\\\n|[^\n])*|/\*[\s\S]*?(?:\*/|\Z)"
    r'|R"(?P<fence>[^\s()\\"]{0,16})\([\s\S]*?(?:\)(?P=fence)"|\Z)'
    r'|"(?:\\[\s\S]|[^"\\\n])*"?'
    r"|(?<![0-9A-Fa-f])'(?:\\.|[^'\\\n]){1,12}'|'(?:\\.|[^'\\\n\w])'"
)

C = Language(
    id="c",
    name="C",
    aliases=("c11", "gcc"),
    extensions=(".c",),
    tools=(compiler("gcc", "clang", "cc"),),
    build="{gcc} -std=gnu11 " + FLAGS,
    starter="#include <stdio.h>\n\nint main(void) {\n\n    return 0;\n}\n",
    self_test=(
        "#include <stdio.h>\n"
        'int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", a + b); }\n'
    ),
    literals=LITERALS,
    imports=deferred("c.source", "includes"),
    prepare=deferred("c.source", "prepare"),
    repair=deferred("c.repair", "repair"),
    explain_build=deferred("c.repair", "explain"),
    explain_crash=deferred("c.crashes", "explain"),
    instrument=deferred("c.crashes", "instrument"),
)
