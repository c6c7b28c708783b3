"""The hooks on files, under a Windows Python and a g++ that runs on Windows."""

import json

import pytest

pytestmark = pytest.mark.slow

ADD = "print(sum(map(int, input().split())))"
CPP = "#include <cstdio>\n#include <fstream>\nint main() { int a = 0, b = 0;\n%s }"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "warnings"),
    [
        ("a.py", f"input = open('/dev/stdin').readline\n{ADD}", 0),
        ("a.py", f"import sys\nsys.stdin, sys.stdout = open('입력'), open('o', 'w')\n{ADD}", 2),
        (
            "a.cpp",
            CPP % 'freopen("in", "r", stdin); scanf("%d %d", &a, &b); std::ofstream("o") << a + b;',
            2,
        ),
    ],
)
def test_redirects_are_served(wine, tmp_path, name, text, warnings):
    (tmp_path / "tests").mkdir()
    files = {name: text, "tests/1.in": "19 23\n", "tests/1.out": "42\n"}
    for path, content in {**files, "config.toml": "cache_mb = 100\n"}.items():
        (tmp_path / path).write_text(content, encoding="utf-8")
    command = ("run", wine.path(tmp_path / name), "--tests", wine.path(tmp_path / "tests"))
    result = wine.python("-m", "judge", *command, "--json", JUDGE_HOME=wine.path(tmp_path))
    assert result.returncode == 0, result.stdout + result.stderr
    assert len(json.loads(result.stdout)["warnings"]) == warnings
