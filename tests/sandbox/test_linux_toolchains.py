"""Real compilers and runtimes, confined, with a stack limit as large as a memory limit gets."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from judge.errors import JudgeError
from judge.sandbox.api import Exceeded
from tests.sandbox.stage import command
from tests.toolchains import need

C = """
#include <pthread.h>
#include <stdio.h>
static void *greet(void *unused) { puts("hi"); return unused; }
int main(void) { pthread_t t; return pthread_create(&t, 0, greet, 0) || pthread_join(t, 0); }
"""
JAVA = 'class Main { public static void main(String[] a) { System.out.println("hi"); } }'
RUST = 'fn main() { std::thread::spawn(|| println!("hi")).join().unwrap(); }'
GO = 'package main\nimport "os"\nfunc main() { os.Stdout.WriteString("hi\\n") }'
PYTHON = "import threading; threading.Thread(target=print, args=['hi']).start()"
ROOMY = {"memory_mb": 2048, "cpu_seconds": 120, "wall_seconds": 120}


@pytest.fixture(scope="module")
def backend():
    return "linux"


def tool(name):
    need(name)
    if name == "rustc":
        root = subprocess.check_output([name, "--print", "sysroot"], text=True).strip()
        return Path(root, "bin", name)
    return Path(shutil.which(name)).resolve()


def succeed(runner, program, *arguments, readable=(), **options):
    readable = [*readable, program.parent.parent] if program.parent.name == "bin" else readable
    outcome = runner.run(command(program, *arguments, readable=readable, **ROOMY, **options))
    assert (outcome.exit_code, outcome.exceeded) == (0, None), outcome.stderr
    return outcome.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("compiler", "name", "source"),
    [
        ("g++ -static -pthread -o a", "a.cpp", C),
        ("clang -pthread -o a", "a.c", C),
        ("rustc -o a", "a.rs", RUST),
        ("go build -o a", "a.go", GO),
    ],
    ids=["g++", "clang", "rustc", "go"],
)
def test_a_compiler_and_its_program(runner, tmp_path, compiler, name, source):
    (tmp_path / name).write_text(source)
    program, *flags = compiler.split()
    succeed(runner, tool(program), *flags, name, folder=tmp_path)
    assert succeed(runner, tmp_path / "a") == b"hi\n"


@pytest.mark.slow
def test_java(runner, tmp_path):
    (tmp_path / "Main.java").write_text(JAVA)
    succeed(runner, tool("javac"), "-J-XX:TieredStopAtLevel=1", "Main.java", folder=tmp_path)
    flags = ("-Xss512m", "-XX:+UseSerialGC", "-cp", tmp_path, "Main")
    assert succeed(runner, tool("java"), *flags, readable=[tmp_path]) == b"hi\n"


def test_interpreters(runner):
    script = "require('fs').readFile('/dev/stdin', () => console.log('hi'))"
    assert succeed(runner, tool("node"), "-e", script) == b"hi\n"
    assert succeed(runner, tool("pypy3"), "-c", PYTHON) == b"hi\n"
    assert succeed(runner, Path(sys.executable).resolve(), "-c", PYTHON) == b"hi\n"


def test_a_solution_may_raise_its_own_stack_limit(runner):
    script = "from resource import *; setrlimit(RLIMIT_STACK, [getrlimit(RLIMIT_STACK)[1]] * 2)"
    assert succeed(runner, Path(sys.executable).resolve(), "-c", script) == b""


def test_pages_shared_by_a_fork_count_once(runner):
    script = "import os, time; held = b'x' * (60 << 20); os.fork(); time.sleep(0.3)"
    python = Path(sys.executable).resolve()
    outcome = runner.run(command(python, "-c", script, readable=[python.parents[1]], memory_mb=110))
    assert (outcome.exit_code, outcome.exceeded) == (0, None)


def test_sanitizers_name_the_line(runner, tmp_path):
    overrun = "int main(int n, char **v) {\n  int *a = new int[1];\n  return a[n - 1];\n}"
    (tmp_path / "a.cpp").write_text(overrun.replace("  return", "  static int *kept = a; return"))
    succeed(runner, tool("g++"), "-g", "-fsanitize=address,undefined", "a.cpp", folder=tmp_path)
    outcome = runner.run(command(tmp_path / "a.out", "overrun", **ROOMY))
    assert b"heap-buffer-overflow" in outcome.stderr and b"a.cpp:3" in outcome.stderr
    assert b"Sanitizer" not in runner.run(command(tmp_path / "a.out", **ROOMY)).stderr


def test_a_compiler_that_eats_memory(runner, tmp_path):
    (tmp_path / "a.c").write_text('#include "/dev/zero"')
    outcome = runner.run(command(tool("gcc"), "a.c", folder=tmp_path, memory_mb=100))
    assert outcome.exceeded is Exceeded.MEMORY


def test_a_missing_shared_library_is_not_the_programs_fault(runner, tmp_path):
    (tmp_path / "a.c").write_text("int main(void) { return 0; }")
    succeed(runner, tool("gcc"), "-shared", "a.c", "-o", "libgone.so", folder=tmp_path)
    succeed(runner, tool("gcc"), "a.c", "-L.", "-Wl,--no-as-needed", "-lgone", folder=tmp_path)
    with pytest.raises(JudgeError, match="libgone"):
        runner.run(command(tmp_path / "a.out"))
