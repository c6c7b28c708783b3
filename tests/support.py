"""Running the real command line, and a small problem to run it on."""

import ast
import inspect
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "submissions" / "examples"
COMMAND = [sys.executable, "-m", "judge"]

TOTAL = """
from dataclasses import dataclass
from judge.kit import *

@dataclass(frozen=True)
class Numbers:
    values: list[int]

class Total(Problem[Numbers]):
    id = "total"
    aliases = ("91234", "합 구하기")
    title = Text("Total", "합 구하기")
    tags = ("math",)
    limits = Limits(seconds=1, memory_mb=64, extra_time=False)
    format = Format(Line(Int("n", 1, 50)), Row(Int("values", 0, 99), "n"), into=Numbers)
    random_tests = 5
    sweep_tests = 10

    def generate(self, rng, size):
        return Numbers(rng.ints(rng.scaled(size, 1, 50), 0, 99))

    def edge_cases(self, rng):
        yield "largest", Numbers([99] * 50)

    def solve(self, case, trace):
        if trace.step():
            trace.show("Add them up", Board([case.values]))
        return sum(case.values)

@hookimpl
def judge_problems():
    return [Total()]
"""
TOTAL_TESTS = 7
RIGHT = "input()\nprint(sum(map(int, input().split())))\n"
WRONG = "input()\nprint(sum(min(int(word), 76) for word in input().split()))\n"
WRONG_ON = "1\n77\n"
"""The smallest input on which WRONG is wrong."""


def shared(name):
    """Data that may not be published with the project, and so is only beside some checkouts."""
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"there is no shared/{name} beside the checkout")
    return path


def public_names(module):
    """Its ``__all__``, or else what it defines."""
    nodes = ast.parse(inspect.getsource(module)).body
    targets = (
        t for node in nodes for t in getattr(node, "targets", [getattr(node, "target", node)])
    )
    names = (getattr(target, "id", getattr(target, "name", "_")) for target in targets)
    return getattr(module, "__all__", [name for name in names if name[0] != "_" and name != "T"])


def add_problem(home, source=TOTAL, name="total"):
    folder = home / "problems" / name
    (folder / "samples").mkdir(parents=True, exist_ok=True)
    (folder / "problem.py").write_text(source, encoding="utf-8")
    (folder / "samples" / "1.in").write_text("3\n1 2 3\n")
    (folder / "samples" / "1.ans").write_text("6\n")
    return folder


@dataclass
class Run:
    code: int
    raw: bytes
    err: str

    @property
    def out(self):
        return self.raw.decode()

    @property
    def json(self):
        return json.loads(self.raw)


@dataclass
class Cli:
    """Runs ``judge`` as a process of its own, in a scratch folder."""

    folder: Path
    preloaded: object = None

    def __call__(self, *arguments, code=None, stdin="", **env):
        words, env = list(map(str, arguments)), {**os.environ, **env}
        data = stdin.encode() if isinstance(stdin, str) else stdin
        if self.preloaded and self.preloaded.can_run(data, env):
            done = self.preloaded.run(words, data, self.folder, env)
        else:
            options = {"capture_output": True, "cwd": self.folder, "env": env, "timeout": 300}
            done = subprocess.run([*COMMAND, *words], input=data, **options)
        run = Run(done.returncode, done.stdout, done.stderr.decode(errors="replace"))
        assert "Traceback" not in run.err, run.err
        assert code is None or run.code == code, (run.code, run.raw[-2000:], run.err)
        return run

    def start(self, *arguments, **options):
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        return subprocess.Popen(
            [*COMMAND, *map(str, arguments)], cwd=self.folder, **streams | options
        )

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
        return path


def raised(kind, call, *arguments, **options):
    with pytest.raises(kind) as caught:
        call(*arguments, **options)
    return caught.value
