"""Statements and explanations in a terminal and in a browser."""

import os
import select
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import WRONG

PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'
on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs a pseudo-terminal")


def in_terminal(cli, *arguments, prompt, keys):
    import pty

    ours, theirs = pty.openpty()
    env = {**os.environ, "LINES": "20", "COLUMNS": "100", "TERM": "xterm", "NO_COLOR": "1"}
    process = cli.start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
    os.close(theirs)
    seen = b""
    with suppress(OSError):  # which is how its end is read
        for _ in range(600):
            if select.select([ours], [], [], 0.1)[0]:
                seen += os.read(ours, 65536)
            elif prompt.encode() in seen[-40:]:  # Again, if the terminal was not ready for them.
                os.write(ours, keys.encode())
    code = process.wait(60)
    os.close(ours)
    assert code == 0 and prompt.encode() in seen
    return seen.decode()


@pytest.mark.slow
@on_posix
def test_show_pages_in_a_terminal(cli):
    first = in_terminal(cli, "show", "heaters", prompt="q: quit", keys="q")
    assert "Heaters and walls" in first and "Sample input" not in first
    assert first.count("\n") <= 21 and "Sample input 3" in cli("show", "heaters").out


@pytest.mark.slow
@on_posix
@pytest.mark.parametrize(("answer", "shown"), [("\n", False), ("y\n", True), ("ㅛ\n", True)])
def test_explain_asks_before_it_spoils(cli, total, answer, shown):
    (total / "explanation.en.md").write_text("Add them.\n")
    seen = in_terminal(cli, "explain", "total", prompt="[y/N]", keys=answer)
    assert ("Add them." in seen) == shown
    assert bool(cli("review", "--json").json["suggestions"][0]["problem"] == "total") == shown


@on_posix
@pytest.mark.parametrize(
    "command",
    ["show cctv", "trace cctv", "explain cctv", "lesson gravity", "report", "why total a.py"],
)
def test_every_page_can_be_opened(cli, total, command):
    cli.write("a.py", WRONG)
    browser = cli.write(
        "browser", f"#!{sys.executable}\nimport sys\nopen('got', 'w').write(sys.argv[1])"
    )
    browser.chmod(0o755)
    cli(*command.split(), "--open", BROWSER=f"{browser} %s")
    page = Path((cli.folder / "got").read_text().removeprefix("file://"))
    assert page.read_bytes().startswith(b"<!doctype html>")


@pytest.fixture
def illustrated(total, home):
    (total / "그림 1.svg").write_text(PIXEL)
    (home / "outside.svg").write_text(PIXEL)
    addresses = ["<그림 1.svg>", "../../outside.svg", "http://localhost:9/a.png", "problem.py"]
    images = (f"![number {n} <b>]({each})" for n, each in enumerate(addresses))
    (total / "statement.en.md").write_text("\n\n".join(images), encoding="utf-8")


def test_a_terminal_describes_an_image_and_verify_notes_those_it_cannot_use(cli, illustrated):
    shown = cli("show", "total", code=0).out
    assert "[Figure: number 0 <b>]" in shown and "judge show total --open" in shown
    [report] = cli("problem", "verify", "total", "--json").json
    assert sum(each["check"] == "teaching" for each in report["findings"]) == 3


@pytest.mark.slow
def test_a_page_holds_only_the_problems_own_images(cli, illustrated, open_page):
    cli("show", "total", "--html", "page.html", code=0)
    page = open_page(cli.folder / "page.html")
    assert page.eval_on_selector_all("img", "all => all.map(each => each.naturalWidth)") == [7]
    assert "[Figure: number 2 <b>]" in page.inner_text("main")
