import os
import sys
from functools import cache, partial
from pathlib import Path

import pytest

from judge.sandbox import BACKENDS, open_runner
from tests.sandbox.stage import SUFFIX, build_actors, command
from tests.toolchains import need


@pytest.fixture(scope="session")
def actors_for(tmp_path_factory):
    @cache
    def build(backend):
        # Set by tests/sandbox/windows, which builds them outside Wine.
        if built := os.environ.get("JUDGE_TEST_ACTORS"):
            return Path(built)
        compiler = "clang" if backend == "posix" else "gcc"
        need(compiler)
        return build_actors(compiler, tmp_path_factory.mktemp("actors"))

    return build


@pytest.fixture(scope="module", params=BACKENDS)
def backend(request):
    return request.param


@pytest.fixture(scope="module")
def runner(backend):
    with open_runner(2, backend) as runner:
        yield runner


@pytest.fixture(scope="module")
def actor(actors_for, backend):
    return actors_for(backend) / f"actor{SUFFIX}"


@pytest.fixture
def act(actor):
    """A command for actor.c: ``act("say", "hi", "exit", 3, cpu_seconds=1)``."""
    return partial(command, actor)


def pytest_ignore_collect(collection_path):
    if collection_path.name.startswith("test_linux") and sys.platform != "linux":
        return True
    return (collection_path.name.startswith("test_unix") and os.name != "posix") or None
