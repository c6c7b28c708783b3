"""Launches that Windows itself fails, which are simulated, as Wine's own are rare."""

import pytest

pytestmark = pytest.mark.slow

SCRIPT = """
import ctypes, sys
from judge.errors import JudgeError
from judge.sandbox import open_runner
from judge.sandbox.windows.win32 import kernel32
from tests.sandbox.stage import command

create, errors = kernel32().CreateProcessW, list(map(int, sys.argv[1:]))

def fail_first(*arguments):
    if not errors:
        return create(*arguments)
    ctypes.set_last_error(errors.pop())
    return 0

kernel32().CreateProcessW = fail_first
with open_runner(1) as runner:
    try:
        print("exit code", runner.run(command(sys.executable, "-c", "exit(7)")).exit_code)
    except JudgeError:
        print("the judge's fault")
"""
INTERNAL_ERROR, ACCESS_DENIED = "1359", "5"


@pytest.mark.parametrize(
    ("errors", "result"),
    [
        ([INTERNAL_ERROR] * 2, "exit code 7"),
        ([INTERNAL_ERROR] * 50, "the judge's fault"),
        ([ACCESS_DENIED], "the judge's fault"),
    ],
)
def test_only_an_internal_error_is_tried_again(wine, errors, result):
    done = wine.python("-c", SCRIPT, *errors)
    assert done.stdout.strip() == result, done.stdout + done.stderr
