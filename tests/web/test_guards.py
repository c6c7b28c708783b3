"""Only the owner gets in, and only at their solutions."""

import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from judge.web.guard import MOST_BYTES
from tests.support import RIGHT

EDIT = {"lang": "python", "text": RIGHT}


def test_only_the_owner_is_answered(server, file):
    elsewhere = "http://127.0.0.1:1"
    strangers = [
        {"Cookie": None},
        {"Cookie": f"judge-{server.port}={'0' * 64}"},
        {"Origin": elsewhere},
        {"Origin": "null"},
        {"Host": f"example.test:{server.port}", "Origin": f"http://example.test:{server.port}"},
    ]
    for headers in strangers:
        for path in ("/", "/static/file.js", "/editor/index.js", "/?token=wrong", "/nothing"):
            assert server.ask("GET", path, **headers).status == 403, (path, headers)
    for headers in (*strangers, {"Origin": None}):
        assert server.ask("POST", "/api/total/save", EDIT, **headers).status == 403, headers
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Origin": elsewhere}
    assert server.ask("GET", "/", **upgrade).status == 403
    assert not file.exists()
    server.api("save", text=RIGHT)
    assert file.read_text() == RIGHT


def test_the_token_is_exchanged_for_a_strict_cookie_on_loopback(server, home):
    welcome = server.ask("GET", server.address, Cookie=None)
    assert (welcome.status, "token" in welcome.getheader("Location")) == (303, False)
    assert "httponly" in welcome.cookie.lower() and "samesite=strict" in welcome.cookie.lower()
    assert "default-src 'self'" in server.ask("GET", "/").getheader("Content-Security-Policy")
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    assert os.name != "posix" or (home / "workspace-secret").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_bad_requests_are_refused_in_words(server, cli, file):
    too_long = {"Content-Length": str(MOST_BYTES + 1)}
    assert server.ask("POST", "/api/total/save", **too_long).status == 413  # with no body sent
    for body in (b"[1]", b"{", {"text": 5}, {"lang": "../x"}, {"style": "../x"}, {"exam": "../x"}):
        assert server.ask("POST", "/api/total/save", body).status in (400, 404), body
    assert server.ask("POST", "/api/total/save", EDIT | {"text": "#" * 5_000_000}).status == 400
    assert server.ask("POST", "/api/total/case", {"input": "\ud800"}).status == 400
    for path in (
        "/problem/nothing",
        "/problem/..%2F..%2Fx",
        "/static/../guard.py",
        "/submission/99",
        "/submission/x",
        "/compare?id=1",
        "/lesson/nothing",
        "/problems?status=x",
        "/history?verdict=x",
    ):
        assert server.ask("GET", path).status in (400, 404), path
    assert [path for path in cli.folder.rglob("*") if path.is_file()] == []


@pytest.mark.skipif(os.name != "posix", reason="links need a privilege on Windows")
def test_a_link_out_of_the_solutions_is_left_alone(server, cli, file):
    file.symlink_to(private := cli.write("private.py", "secret = 1\n"))
    for what in ("read", "save", "start"):
        answer = server.ask("POST", f"/api/total/{what}", EDIT | {"action": "submit"})
        assert answer.status == 400 and "secret" not in answer.text
    assert private.read_text() == "secret = 1\n"


def test_a_busy_port_says_what_to_do(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ("serve", "--no-open", "--port", taken.getsockname()[1])
        assert "judge serve --port 0" in cli(*command, code=2).err
        assert "다른 포트로" in cli(*command, code=2, JUDGE_LANG="ko").err


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it sends SIGINT")
def test_ctrl_c_ends_it_quietly_even_while_it_judges(server):
    server.api("save", text=RIGHT)
    job = server.api("start", action="stress")
    assert not server.api("follow", job=job["job"])["over"]
    server.stop(signal.SIGINT)
    assert server.process.returncode == 0
    server.start()


def test_without_the_extra_only_serve_is_missing(cli):
    program = (
        "import runpy, sys; sys.modules.update(starlette=None, uvicorn=None, nicegui=None); "
        "runpy.run_module('judge', run_name='__main__')"
    )

    def judge(*words):
        command = [sys.executable, "-c", program, *words]
        return subprocess.run(command, capture_output=True, text=True, cwd=cli.folder)

    refused = judge("serve", "--no-open", "--port", "0")
    assert refused.returncode == 2 and 'pip install ".[web]"' in refused.stderr
    assert [judge(*words).returncode for words in (["--help"], ["show", "cctv"])] == [0, 0]
