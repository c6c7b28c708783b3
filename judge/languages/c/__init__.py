from judge.kit.language import Language, Probe, Tool
from judge.languages.c import (
    crashes,
    debugging,
    files,
    habits,
    names,
    repair,
    source,
    warm,
    watching,
)
from judge.text import Text

# By default it goes under the user's profile, where a Korean name or a space breaks the linker.
_WINGET = r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs"


def compiler(name: str, *alternatives: str) -> Tool:
    return Tool(
        name,
        alternatives=alternatives,
        install={
            "linux": "sudo apt install g++  (Fedora: sudo dnf install gcc-c++)",
            "macos": "xcode-select --install",
            "windows": Text(
                f"{_WINGET}  (then open a new terminal)",
                f"{_WINGET}  (설치 후 터미널을 새로 여세요)",
            ),
        },
        facts={
            "release": Probe(("-dumpversion",)),
            "machine": Probe(("-dumpmachine",)),
            **{
                library: Probe((f"-print-file-name={library}",))
                for library in ("libc.a", "libm.a", "libstdc++.a")
            },
        },
    )


FLAGS = "-O2 -Wall -DONLINE_JUDGE -DBOJ {source} -o {program} -lm -static"

C = Language(
    id="c",
    name="C",
    aliases=("c11", "gcc"),
    extensions=(".c",),
    tools=(compiler("gcc", "clang", "cc"),),
    build="{gcc} -std=gnu11 " + FLAGS,
    starter="#include <stdio.h>\n\nint main(void) {\n\n    return 0;\n}\n",
    self_test=(
        "#include <stdio.h> // 두 수의 합\n"
        'int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", a + b); }\n'
    ),
    literals=names.LITERALS,
    debug=debugging.debug,
    imports=source.includes,
    prepare=source.prepare,
    repair=repair.repair,
    explain_build=habits.explain_build,
    explain_crash=crashes.explain,
    instrument=crashes.instrument,
    hook_files=files.hook,
    watch=watching.watch,
    suspects=habits.suspects,
    warm=warm.warm,
)
