"""What the back ends' tests share: building the actor, and watching processes from outside."""

import subprocess
import sys
import time
from pathlib import Path

import psutil

from judge.sandbox.api import Budget, Command

CHECKOUT = Path(__file__).parents[2]
SUFFIX = ".exe" if sys.platform == "win32" else ""
STACK_FLAGS = {
    "win32": ["-static", "-Wl,--stack,268435456"],
    "darwin": ["-Wl,-stack_size,0x10000000"],
}


def build_actors(compiler, folder, platform=sys.platform):
    suffix = ".exe" if platform == "win32" else ""
    for name, flags in (("actor", []), ("untouched", ["-DUNTOUCHED"])):
        source, target = Path(__file__).with_name("actor.c"), folder / (name + suffix)
        flags = [*flags, *STACK_FLAGS.get(platform, [])]
        subprocess.run([compiler, "-w", *flags, source, "-o", target], check=True)
    return folder


def command(*argv, readable=(), folder=None, env=None, **limits):
    budget = Budget(**{"cpu_seconds": 20, "memory_mb": 256, "wall_seconds": 40, **limits})
    return Command(tuple(map(str, argv)), budget, tuple(readable), folder, env or {})


def alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return result


def marked(file, count=1):
    """The ids that actors have written to a file with ``mark``, once there are enough."""
    assert eventually(lambda: file.exists() and file.read_text().count("\n") >= count)
    return [int(word) for word in file.read_text().split()]


def run_judge(script, *arguments, **options):
    """Start a judge of its own, for a test that must harm it or change what it inherits."""
    preamble = (
        "import sys; from pathlib import Path; from judge.sandbox import open_runner; "
        "from tests.sandbox.stage import command\n"
    )
    argv = [sys.executable, "-c", preamble + script, *map(str, arguments)]
    return subprocess.Popen(argv, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, **options)
