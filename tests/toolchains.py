"""A missing toolchain skips a test on a user's machine, and fails it in CI."""

import os
import shutil

import pytest


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(f"CI must not skip: {reason}")
    pytest.skip(reason)


def need(*programs):
    for program in programs:
        if shutil.which(program) is None:
            missing(f"{program} is not installed")
