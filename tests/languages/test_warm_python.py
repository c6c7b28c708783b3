"""A Python solution does in a resident what it does in a fresh process, input after input."""

import os
from dataclasses import replace

import pytest

from tests.languages.warm import INPUTS, assert_agree, fresh_and_warm

READ = "a, b = map(int, input().split())\n"
PLAIN = {
    "globals": READ + "total = globals().get('total', 0) + a + b\nprint(total)",
    "default argument": READ + "def f(seen=[]):\n seen.append(a)\n return seen\nprint(f())",
    "builtins": READ + "print(hasattr(__builtins__, 'kept'))\n__builtins__.kept = 1",
    "main guard": "if __name__ == '__main__':\n print(sum(map(int, input().split())))",
    "annotations": READ + "x: int = a\nprint(__annotations__)",
    "sys.exit": "import sys\n" + READ + "print(a)\nsys.exit(0 if a % 2 else None)\nprint(b)",
    "sys.exit(3)": "import sys\n" + READ + "print(a)\nsys.exit(3 * (a == 3))",
    "sys.exit(0.0)": "import sys\n" + READ + "print(a)\nsys.exit(0.0 if a == 3 else False)",
    "exit": READ + "print(a)\nif a != 3: exit()\nprint(b)",
    "quit in try": READ + "try: quit(0)\nfinally: print(b)",
    "open(0)": "print(sum(map(int, open(0).read().split())))",
    "open(1)": "out = open(1, 'w')\nout.write(input())",
    "readline": "import sys\ninput = sys.stdin.readline\nprint(repr(input()), repr(input()))",
    "buffer": "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
    "replaced stdin": "import io, sys\nsys.stdin = io.StringIO(sys.stdin.read())\nprint(input())",
    "closed stdout": "import sys\nprint(input())\nsys.stdout.close()",
    "unread input": "import sys\nprint(sys.stdin.read(1))",
    "recursion": (
        "import sys\n" + READ + "print(sys.getrecursionlimit())\n"
        "if a != 3: sys.setrecursionlimit(10**5)\n"
        "def depth(n): return n and 1 + depth(n - 1)\nprint(depth(1400))"
    ),
    "crash": READ + "print(a)\nprint(b // (a - 3))",
    "stderr": "import sys\nprint('noise', file=sys.stderr)\nprint(input())",
    "Korean": "print('합', input())",
    "scratch": (
        "try: print(open('note').read())\nexcept OSError: print('none')\n"
        "with open('note', 'w') as file: file.write(input())"
    ),
    "library": (
        "from collections import Counter, deque, namedtuple\nfrom dataclasses import dataclass\n"
        "import copy, re\n@dataclass\nclass P:\n x: str\n"
        "print(Counter(input()).most_common(1), copy.deepcopy(P('1')), re.findall('a', 'a'))"
    ),
}
CHANGES_THE_LIBRARY = {
    "module": "import math\nprint(math.pi)\nmath.pi = input()",
    "class": "from collections import Counter as C\nprint(hasattr(C, 'x'))\nC.x = input()",
    "function": "from copy import copy as f\nprint(vars(f))\nf.x = input()",
    "submodule": "import collections.abc as c\nprint(hasattr(c.Set, 'x'))\nc.Set.x = input()",
    "list": "import sys\nprint(len(sys.path))\nsys.path.append(input())",
}
NEEDS_A_FORK = {
    "threads": (
        "import sys, threading, time\nthreading.stack_size(1 << 26)\n"
        "def main():\n time.sleep(0.02)\n print(input())\nthreading.Thread(target=main).start()"
    ),
    "daemon thread": (
        "import threading, time\ndef late():\n time.sleep(5)\n print('late')\n"
        "threading.Thread(target=late, daemon=True).start()\nprint(input())"
    ),
    "atexit": "import atexit\natexit.register(print, input())",
    "os": "import os\nprint(os.read(0, 99), os.getenv('X'))\nos.environ['X'] = '1'",
    "os._exit": "import os\nprint(input(), flush=True)\nprint('lost')\nos._exit(0)",
    "signal": "import os\n" + READ + "a == 3 and os.kill(os.getpid(), 11)\nprint(a)",
    "by name": "m = __import__('random')\nprint(hasattr(m, 'x'), input())\nm.x = 1",
}
WAYS = [
    pytest.param(language, way, marks=pytest.mark.slow if language == "pypy" else ())
    for language in (("python", "pypy") if os.name == "posix" else ("python",))
    for way in (("fork", "share") if os.name == "posix" else ("share",))
]
every_way = pytest.mark.parametrize(("language", "way"), WAYS)


def built(bench, language, way, text):
    """A source that imports os is forked, where the system can and is not told otherwise."""
    program = bench.program(language, text + "\nimport os" * (way == "fork"))
    context = replace(program.recipe.context, platform="linux" if way == "fork" else "windows")
    return replace(program, recipe=replace(program.recipe, context=context))


@every_way
@pytest.mark.parametrize("name", PLAIN)
def test_a_plain_solution_runs_warm_and_alike(bench, language, way, name):
    assert assert_agree(bench, built(bench, language, way, PLAIN[name])) == len(INPUTS)


@every_way
@pytest.mark.parametrize("name", CHANGES_THE_LIBRARY)
def test_a_change_to_the_library_reaches_no_later_input(bench, language, way, name):
    served = assert_agree(bench, built(bench, language, way, CHANGES_THE_LIBRARY[name]))
    assert served == len(INPUTS) if way == "fork" else 0 < served < len(INPUTS)


@every_way
@pytest.mark.parametrize("name", NEEDS_A_FORK)
def test_the_rest_runs_in_a_fork_or_afresh(bench, language, way, name):
    program = built(bench, language, way, NEEDS_A_FORK[name])
    if way == "fork":
        assert assert_agree(bench, program) == len(INPUTS)
    else:
        assert program.language.warm(program.recipe) is None


@pytest.mark.slow
@every_way
def test_an_endless_loop_costs_only_its_own_input(bench, language, way):
    program = built(bench, language, way, READ + "while a == 3: pass\nprint(a)")
    for data, (fresh, warm) in zip(INPUTS, fresh_and_warm(bench, program, 0.7), strict=True):
        assert (warm is None) == bool(fresh.exceeded) == data.startswith(b"3")


@pytest.mark.skipif(not os.path.exists("/dev/stdin"), reason="no such device")  # noqa: PTH110
def test_the_device_is_the_input(bench):
    program = bench.program("python", "print(open('/dev/stdin').read())")
    assert assert_agree(bench, program) == len(INPUTS)
