import sys
from dataclasses import replace

from judge.kit.language import Allowance, Language, Probe, Tool
from judge.languages.python import debugging, faults, habits, source, warm
from judge.languages.python.harness import HARNESS

# The interpreter behind a virtual environment or a shim, and the folders of its library.
_LOCATE = Probe(
    (
        "-Ic",
        "import sys, os; real = getattr(sys, '_base_executable', sys.executable);"
        "paths = os.path.realpath(real), sys.base_prefix, sys.base_exec_prefix;"
        "sys.stdout.buffer.write(''.join('at ' + path + chr(10) for path in paths).encode())",
    ),
    r"(?m)^at (.+)",
)
_MODULES = Probe(
    (
        "-ISc",
        "import sys, pkgutil; print('has', *getattr(sys, 'stdlib_module_names', ()),"
        "*sys.builtin_module_names, *(module[1] for module in pkgutil.iter_modules()))",
    ),
    r"(?m)^has (.+)",
)
_CHECK = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
_FLAGS = ("-s", "-B", "-X", "utf8", "-W", "ignore")

PYTHON = Language(
    id="python",
    name="Python",
    aliases=("py", "python3", "cpython"),
    extensions=(".py",),
    tools=(
        Tool(
            "python3",
            alternatives=("python", getattr(sys, "_base_executable", sys.executable)),
            install={
                "linux": "sudo apt install python3",
                "macos": "brew install python",
                "windows": "winget install Python.Python.3.13",
            },
            version=Probe(("--version",), r"(Python 3\S*)"),
            locate=_LOCATE,
            facts={"modules": _MODULES},
        ),
    ),
    build=("{python3}", *_FLAGS, "-S", "-c", _CHECK, "{source}"),
    run=("{python3}", *_FLAGS, "{source}"),
    # A fixed order for sets of strings, so that one input always gives one answer.
    run_env={"PYTHONHASHSEED": "0"},
    time=Allowance(3, 2),
    memory=Allowance(2, 32),
    starter='def main():\n    pass\n\n\nif __name__ == "__main__":\n    main()\n',
    cases_starter=(
        "def solve():\n    return 0\n\n\n"
        'for tc in range(1, int(input()) + 1):\n    print(f"#{tc} {solve()}")\n'
    ),
    harness=HARNESS,
    self_test="print(sum(map(int, input().split())))  # 두 수의 합\n",
    out_of_memory=r"^MemoryError\b.*\s*\Z",
    launch_failure=r"\A(?:Fatal Python error: init_|Python path configuration:)",
    literals=source.LITERALS,
    debug=debugging.debug,
    imports=source.imports,
    prepare=source.prepare,
    explain_build=faults.explain_build,
    explain_crash=faults.explain_crash,
    hook_files=source.hook_files,
    watch=source.watch,
    suspects=habits.suspects,
    warm=warm.warm,
)

PYPY = replace(
    PYTHON,
    id="pypy",
    name="PyPy",
    aliases=("pypy3",),
    by_extension=False,
    tools=(
        Tool(
            "pypy3",
            alternatives=("pypy",),
            install={
                "linux": "sudo apt install pypy3",
                "macos": "brew install pypy3",
                "windows": "https://pypy.org/download.html",
            },
            version=Probe(("--version",), r"(?s)Python 3.*(PyPy \d\S*\d)"),
            locate=_LOCATE,
            facts={"modules": _MODULES},
        ),
    ),
    build=("{pypy3}", *PYTHON.build[1:]),
    run=("{pypy3}", *PYTHON.run[1:]),
    # PyPy sizes its nursery from the processor's cache, which can be hundreds of megabytes.
    run_env={**PYTHON.run_env, "PYPY_GC_NURSERY": "4MB"},
    memory=Allowance(2, 128),
)
