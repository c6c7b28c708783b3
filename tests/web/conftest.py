"""A real ``judge serve``, and Chromium signed in to it."""

import signal

import pytest

from tests.web.driving import Server


@pytest.fixture
def server(cli, total):
    (cli.folder / "submissions").mkdir()
    started = Server(cli)
    yield started
    started.stop(signal.SIGTERM)


@pytest.fixture
def context(browser, server):
    """Fails the test if a page asks for anything from elsewhere, or a script fails."""
    faults = []
    opened = browser.new_context(base_url=server.origin, viewport={"width": 1366, "height": 768})
    opened.on("request", lambda r: r.url.startswith(server.origin) or faults.append(r.url))
    opened.on("weberror", lambda error: faults.append(str(error.error)))
    opened.request.get(server.address)
    yield opened
    opened.close()
    assert faults == []


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def file(cli):
    return cli.folder / "submissions" / "total.py"
