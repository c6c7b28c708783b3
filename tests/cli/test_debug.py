"""``judge debug``: real debuggers on a terminal, and the files for an editor."""

import json
import os
import re
import select
import subprocess
from contextlib import contextmanager

import psutil
import pytest

from tests.support import RIGHT, WRONG, WRONG_ON
from tests.toolchains import need

posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

CPP = """\
#include <cstdio>
#include <vector>
int deep(int n) { volatile char frame[1000] = {}; return n ? deep(n - 1) + frame[0] : 0; }
void main() { // 합 구하기
    freopen("C:/없는 폴더/input.txt", "r", stdin);
    int n, sum = deep(30000), value;
    scanf("%d", &n);
    while (n--) scanf("%d", &value), sum += value;
    printf("%d\\n", sum);
}
"""
JAVA = """\
package study.week1;
import java.io.*;
public class Main {
    static java.util.Scanner in = new java.util.Scanner(System.in);
    public static void main(String[] args) throws Exception { // 합 구하기
        new FileInputStream("input.txt");
        int sum = 0;
        for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
        System.out.println("sum " + sum);
    }
}
"""


@contextmanager
def terminal(cli, *arguments):
    """Gives a function that types a line and waits for some text, and the process."""
    ours, theirs = os.openpty()
    process = cli.start("debug", *arguments, stdin=theirs, stdout=theirs, stderr=theirs)

    def say(line, expected):
        os.write(ours, f"{line}\n".encode() if line else b"")
        seen = b""
        while expected.encode() not in seen:
            assert select.select([ours], [], [], 60)[0], seen.decode(errors="replace")
            seen = re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]", b"", seen + os.read(ours, 4096))
        return seen.decode(errors="replace")

    try:
        yield say, psutil.Process(process.pid)
        assert process.wait(60) == 0
    finally:
        if process.poll() is None:
            for each in (*psutil.Process(process.pid).children(recursive=True), process):
                each.kill()
        os.close(ours)
        os.close(theirs)


def entries(cli):
    launch, tasks = (
        json.loads((cli.folder / ".vscode" / name).read_bytes())
        for name in ("launch.json", "tasks.json")
    )
    return launch["configurations"][0], tasks["tasks"][0]


@posix
@pytest.mark.slow
@pytest.mark.parametrize(
    "read", ["open(0).read()", "sys.stdin.buffer.read()", "open('input.txt').read()"]
)
def test_pdb_takes_commands_from_the_terminal_and_the_program_reads_the_input(cli, total, read):
    source = f"import sys  # 합 구하기\nwords = {read}.split()\nprint(1 // (len(words) - 4))\n"
    file = cli.write("내 풀이/합.py", source.encode("cp949"))
    with terminal(cli, "total", file) as (say, _):
        assert f"> {file}(1)" in (shown := say("", "(Pdb)")) and "-> import sys  # 합" in shown
        for _ in range(2):
            say("until 3", "-> print(")
            say("p sum(map(int, words)) * 111", "999")
            say("restart", "-> import sys")
        say("c", "ZeroDivisionError")
        say("p len(words) * 111", "444")
        say("q", "")
    assert not (cli.folder / ".vscode").exists()


@posix
@pytest.mark.slow
def test_gdb_stops_in_a_source_as_visual_studio_leaves_it(cli, total):
    need("g++", "gdb")
    with terminal(cli, "total", cli.write("내 풀이/합 1.cpp", CPP.encode("cp949"))) as (say, _):
        assert "합 1.cpp" in say("", "없는 폴더")
        say("b 9", "Breakpoint 2")
        say("c", "printf(")
        say("p sum * 111", "666")
        say("q", "")


@posix
@pytest.mark.slow
def test_jdb_stops_in_a_file_that_is_not_named_for_its_class(cli, total):
    need("javac", "jdb")
    file = cli.write("내 풀이/1. 합.java", JAVA.encode("cp949"))
    with terminal(cli, "total", file) as (say, process):
        say("", "line=6")
        say("list", "합 구하기")
        sockets = [s for each in process.children(recursive=True) for s in each.net_connections()]
        assert sockets and all(s.laddr.ip.endswith("127.0.0.1") for s in sockets)
        say("stop at study.week1.Main:9", "Set breakpoint")
        say("cont", "line=9")
        say("print sum * 111", "666")
        say("cont", "sum 6")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "tool"),
    [
        ("합.py", "print(sum(map(int, open(0).read().split()[1:])) + 0)", "python3"),
        ("합.cpp", CPP.replace("30000", "0").replace('n", sum', 'n", sum + 0'), "g++"),
        ("합.java", JAVA.replace('"sum " + sum', "sum + 0"), "javac"),
    ],
    ids=["python", "cpp", "java"],
)
def test_the_launch_runs_the_file_as_last_saved_on_the_input(cli, total, name, source, tool):
    need(tool)
    cli("debug", "total", cli.write(name, source), "--vscode", code=0)
    launch, task = entries(cli)
    cli.write(name, source.replace("+ 0", "+ 100"))
    cli.write(".judge-debug/input.txt", "1\r\n7")
    subprocess.run([task["command"], *task["args"]], cwd=task["options"]["cwd"], check=True)
    assert entries(cli) == (launch, task) and launch["preLaunchTask"] == task["label"]
    assert (cli.folder / ".judge-debug/input.txt").read_bytes() == b"1\r\n7"
    env = launch.get("env") or {each["name"]: each["value"] for each in launch["environment"]}
    if launch["type"] == "java":
        where = ["-cp", *launch["classPaths"], launch["mainClass"]]
        command = [launch["javaExec"], *launch["vmArgs"], *where]
    else:
        python = [launch["python"], *launch["pythonArgs"]] if "python" in launch else []
        command = [*python, launch["program"], *launch.get("args", [])]
    options = {"cwd": launch["cwd"], "env": os.environ | env, "stdin": subprocess.DEVNULL}
    assert subprocess.check_output(command, **options).split() == [b"107"]


@pytest.mark.slow
def test_the_input_is_the_latest_that_failed_or_else_the_sample(cli, home, total):
    def taken(*options):
        said = cli("debug", "total", "a.py", *options, code=0).out
        return said.splitlines()[0], (cli.folder / ".judge-debug/input.txt").read_text()

    cli.write("a.py", WRONG)
    assert taken() == ("Input: the first sample", "3\n1 2 3\n")
    for source in (WRONG, RIGHT, "def"):
        cli("submit", "total", cli.write("b.py", source))
    assert taken() == ("Input: what submission 1 failed on", WRONG_ON)
    assert taken("--case", 1) == ("Input: saved case 1", WRONG_ON)
    cli.write("in.txt", "1\r\n5".encode("utf-16"))
    assert taken("--input", "in.txt") == ("Input: in.txt", "1\n5\n")
    assert "Compile error" in cli("debug", "total", "b.py", code=1).out
    assert "not both" in cli("debug", "a.py", "--case", 1, "--submission", 1, code=2).err
    (home / "history.db").write_text("not a database")
    assert taken()[0] == "Input: the first sample"


@pytest.mark.slow
def test_the_users_own_files_are_kept(cli, total):
    head, tail = '{ // 내 설정\r\n"configurations": ['.encode("cp949"), b'{"name": "mine"},]}'
    launch, mine = cli.write(".vscode/launch.json", head + tail), cli.write("input.txt", "mine")
    tasks, file = cli.write(".vscode/tasks.json", "{\n{"), cli.write("week 1/a.py", RIGHT)
    assert "tasks.json, line 2" in cli("debug", "total", file, code=2).err
    assert (launch.read_bytes(), tasks.read_text()) == (head + tail, "{\n{")
    tasks.unlink()
    assert "not a terminal" in cli("debug", "total", file, code=0).out
    after = launch.read_bytes()
    assert after.startswith(head) and after.endswith(tail) and b'"judge debug"' in after
    assert mine.read_text() == "mine" and sorted(launch.parent.iterdir()) == [launch, tasks]


@pytest.mark.slow
def test_a_language_with_no_debugger_gets_the_input_file(cli, total):
    need("node")
    said = cli("debug", "total", cli.write("a.js", "console.log(6)"), code=0).out
    assert "no debugger for JavaScript" in said and not (cli.folder / ".vscode").exists()
    assert (cli.folder / ".judge-debug/input.txt").read_text() == "3\n1 2 3\n"
