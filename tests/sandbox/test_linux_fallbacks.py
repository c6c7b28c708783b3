"""Kernels that lack a feature, and processors other than this one."""

import errno
import re
import struct
from pathlib import Path

import pytest

from judge.sandbox import open_runner
from judge.sandbox.api import Exceeded
from judge.sandbox.worker import seccomp
from tests.sandbox.stage import alive, command
from tests.toolchains import missing

LACKING = {
    "landlock": {"read", "write", "signals"},
    "landlock6": {"signals"},
    "seccomp": {"network", "write"},
    "pidfd": set(),
    "memfd": set(),
    "schedstat": set(),
    "landlock,seccomp,pidfd,memfd,schedstat": {"read", "write", "signals", "network"},
}


@pytest.fixture(scope="module")
def backend():
    return "linux"


def lacking(runner):
    return {each.id for each in runner.protections() if not each.enforced}


@pytest.mark.parametrize("without", LACKING)
def test_it_judges_anyway_and_says_so(runner, act, monkeypatch, without):
    usual = lacking(runner)
    monkeypatch.setenv("JUDGE_WITHOUT", without)
    with open_runner(1, "linux") as runner:
        assert lacking(runner) == usual | LACKING[without]
        assert any(each.detail for each in runner.protections())
        outcomes = runner.map(command("/bin/cat", "/dev/stdin"), [b"long", b"a"])
        assert [outcome.stdout for outcome in outcomes] == [b"long", b"a"]
        assert not alive(int(runner.run(act("leave", 1)).stdout))
        assert runner.run(act("hold", 40, memory_mb=20)).exceeded is Exceeded.MEMORY
        assert runner.run(act("nap", 60_000, wall_seconds=0.2)).exceeded is Exceeded.WALL


def test_without_landlock_a_run_may_remove_its_scratch_folder(monkeypatch):
    monkeypatch.setenv("JUDGE_WITHOUT", "landlock")
    vandal = command("/bin/sh", "-c", 'echo >a && rm a && rmdir "$TMPDIR" && echo removed')
    with open_runner(1, "linux") as runner:
        assert [each.stdout for each in runner.map(vandal, [b""] * 3)] == [b"removed\n"] * 3


@pytest.mark.parametrize(
    ("column", "header"), [(0, "*/asm/unistd_64.h"), (1, "asm-generic/unistd.h")]
)
def test_system_call_numbers_match_the_kernels_headers(column, header):
    found = list(Path("/usr/include").glob(header))
    if not found:
        missing(f"no kernel header {header}")
    defined = dict(re.findall(r"#define __NR(?:3264)?_(\w+)\s+(\d+)", found[0].read_text()))
    newest = max(map(int, defined.values()))
    for name, numbers in seccomp.NUMBERS.items():
        if numbers[column] is None or numbers[column] < newest:
            assert defined.get(name) == (numbers[column] and str(numbers[column])), name


def verdict(program, architecture, number, *arguments):
    """The errno that a filter gives, or None if it allows the call."""
    data = struct.pack("=II8x6Q", number, architecture, *arguments, *[0] * (6 - len(arguments)))
    steps = list(struct.iter_unpack("=HBBI", program))
    at = register = 0
    while True:
        operation, yes, no, value = steps[at]
        at += 1
        match operation:
            case 0x20:
                (register,) = struct.unpack_from("=I", data, value)
            case 0x54:
                register &= value
            case 0x15:
                at += yes if register == value else no
            case 0x35:
                at += yes if register >= value else no
            case 0x06:
                return None if value == 0x7FFF0000 else value & 0xFFFF


@pytest.mark.parametrize(
    ("machine", "architecture", "column"), [("x86_64", 0xC000003E, 0), ("aarch64", 0xC00000B7, 1)]
)
def test_the_filter_of_each_processor(machine, architecture, column):
    program = seccomp.program(machine, building=False, landlock=1, protected=[77])

    def call(name, *arguments):
        return verdict(program, architecture, seccomp.NUMBERS[name][column], *arguments)

    assert call("socket") == errno.EACCES
    assert call("fchmodat") == call("truncate") == call("openat", 0, 0, 0o1000) == errno.EPERM
    assert call("kill", 77) == call("kill", 2**64 - 1) == errno.EPERM
    assert call("setsid") == 0
    assert call("kill", 78) is call("openat", 0, 0, 0o1001) is call("socketpair", 1, 1) is None
    assert verdict(program, architecture, 1) is None
    assert verdict(program, 0x40000003, 1) == errno.ENOSYS
