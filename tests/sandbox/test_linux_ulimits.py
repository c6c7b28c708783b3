"""Under a shell's ulimit, a right program is accepted or the limit is named: no other verdict."""

import json
import subprocess
import sys

import pytest

from tests.sandbox.stage import CHECKOUT
from tests.toolchains import need

DEEP = """int depth(int n) { volatile int pad[8] = {1}; return n ? depth(n - 1) + pad[0] : 0; }
int main() { __builtin_printf("%d", depth(700000) / 700000); }"""
LOCAL_ARRAY = 'int main() { volatile char a[20 << 20]; a[0] = 1; __builtin_printf("%d", a[0]); }'
GLOBAL_ARRAY = 'volatile char a[900 << 20]; int main() { __builtin_printf("%d", a[0] + 1); }'
ONE = 'int main() { __builtin_puts("1"); }'
NULL = "int main() { *(volatile int *) 0 = 1; }"
# As Java does, it goes on when its output is cut short.
LONG_OUTPUT = "import os\nos.write(1, b' ' * (3 << 20) + b'1')"


@pytest.fixture
def under(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/1.in").write_text("\n")
    (tmp_path / "tests/1.out").write_text("1\n")

    def judge(limit, *arguments):
        script = f'ulimit {limit}; exec "$@"'
        argv = ["sh", "-c", script, "sh", sys.executable, "-m", "judge", *map(str, arguments)]
        return subprocess.run(argv, cwd=CHECKOUT, capture_output=True, text=True, check=False)

    def run(limit, name, text, *options):
        (tmp_path / name).write_text(f"{text}\n{'#' if name.endswith('py') else '//'} {limit}\n")
        return judge(limit, "run", tmp_path / name, "--tests", tmp_path / "tests", *options)

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("limit", "name", "text", "named"),
    [
        ("-s 8192", "a.c", DEEP, "the stack at 8 MB"),
        ("-s 8192", "a.c", LOCAL_ARRAY, "the stack at 8 MB"),
        ("-v 716800", "a.c", GLOBAL_ARRAY, "virtual memory at 700 MB"),
        ("-v 716800", "a.py", "import mmap; mmap.mmap(-1, 900 << 20); print(1)", "ulimit -v"),
        ("-f 200", "a.c", "char a[1 << 20] = {1};" + ONE, "ulimit -f"),
        ("-f 4096", "a.py", LONG_OUTPUT, "the size of a file at 2 MB"),
        pytest.param("-v 512000", "a.js", "console.log(1)", "ulimit -v", marks=pytest.mark.slow),
    ],
    ids=["recursion", "local", "global", "allocation", "linker", "output", "node"],
)
def test_a_limit_in_the_way_is_named(under, limit, name, text, named):
    need({"a.c": "gcc", "a.js": "node"}.get(name, "sh"))
    done = under(limit, name, text)
    said = " ".join(done.stderr.split())
    assert (done.returncode, named in said) == (3, True), done
    assert "not found" not in said
    assert "einstall" not in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("limit", "text", "verdict"),
    [("-s 8192", NULL, "RE"), ("-Ss 8192; ulimit -Sv 716800", GLOBAL_ARRAY, "AC")],
    ids=["own fault", "soft"],
)
def test_a_limit_that_is_not_in_the_way_changes_nothing(under, limit, text, verdict):
    need("gcc")
    assert json.loads(under(limit, "a.c", text, "--json").stdout)["verdict"] == verdict


def test_the_checkup_lists_them(runner, monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda _: (8 << 20, 8 << 20))
    (line,) = (each for each in runner.protections() if each.id == "ulimit")
    assert (line.enforced, "the stack at 8 MB (ulimit -s)" in line.detail) == (False, True)
