import os
import re
import select
import sys

import pytest

from tests.support import TOTAL, WRONG, add_problem

HOSTILE = "</script><script>alert(1)</script><img src=x onerror=alert(2)>"


def test_a_pipe_gets_plain_frames(cli):
    out = cli("trace", "dice-rolling", stdin="1 2 0 0 1\n0 7\n1\n", code=0).out
    assert (
        "Step 2 of 2: Command 1: roll east and print 0\nMap\n0 0\nDie\n  0\n0 0 0\n  0\n  7\n"
        in out
    )
    assert out.endswith("Answer:\n0\n")


@pytest.mark.slow
def test_a_submissions_counterexample_can_be_traced(cli, total):
    assert (
        "judge trace total --submission 1" in cli("submit", "total", cli.write("a.py", WRONG)).out
    )
    assert "Add them up\n77\n" in cli("trace", "total", "--submission", 1, code=0).out
    assert "Add them up\n77\n" in cli("trace", "total", "--case", 1, code=0).out
    assert "is of total" in cli("trace", "cctv", "--submission", 1, code=2).err


@pytest.mark.slow
def test_a_huge_input_gets_a_bounded_trace_that_says_so(cli):
    file = cli.write("huge", cli("gen", "tornado", "--size", 1).raw)
    out = cli("trace", "tornado", file, "--from", 1000, code=0).out
    assert len(out) < 2_000_000
    assert re.search(r"Only steps 1,000 to 1,\d+ of 249,001 are shown", out) and "of 499×499" in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_steps_by_key(cli):
    import termios

    ours, theirs = os.openpty()
    env = {**os.environ, "TERM": "xterm-256color"}
    process = cli.start("trace", "dice-rolling", stdin=theirs, stdout=theirs, env=env)
    try:
        for step, key in [(1, b"\x1b[C"), (2, b"G"), (8, b"p"), (7, b"\0K"), (6, b"q")]:
            screen = b""
            # A key that arrives before the terminal is in raw mode is thrown away.
            while (
                f"Step {step} of 8".encode() not in screen
                or termios.tcgetattr(theirs)[3] & termios.ICANON
            ):
                assert process.poll() is None
                if select.select([ours], [], [], 0.02)[0]:
                    screen += os.read(ours, 65536)
            os.write(ours, key)
        assert process.wait(30) == 0
    finally:
        process.kill()


@pytest.mark.slow
def test_the_page_plays_steps_and_slides(cli, open_page):
    cli("trace", "dice-rolling", "--html", "t.html", code=0)
    page = open_page(cli.folder / "t.html")
    assert page.inner_text("#counter") == "1 / 8" and page.locator(".changed").count() == 0
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#caption") == "Command 1: roll east and print 0"
    assert page.locator(".changed").all_inner_texts() == ["0", "5"]
    page.click("#next")
    assert page.inner_text("#counter") == "3 / 8"
    page.fill("#slider", "5")
    assert page.inner_text("#counter") == "6 / 8"
    page.select_option("#speed", "10")
    page.click("#play")
    page.locator("#counter", has_text="8 / 8").wait_for()
    page.keyboard.press("Home")
    assert page.inner_text("#counter") == "1 / 8"


@pytest.mark.slow
def test_the_page_is_light_or_dark(cli, open_page):
    cli("trace", "cctv", "--html", "t.html", code=0)
    light, dark = (open_page(cli.folder / "t.html", color_scheme=s) for s in ("light", "dark"))
    background = "getComputedStyle(document.body).backgroundColor"
    assert light.evaluate(background) != dark.evaluate(background)
    light.click("#theme")
    assert light.evaluate(background) == dark.evaluate(background)


@pytest.mark.slow
def test_a_statement_draws_its_figures_and_works_its_sample(cli, open_page):
    cli("show", "cctv", "--html", "s.html", code=0, JUDGE_LANG="ko")
    page = open_page(cli.folder / "s.html")
    assert page.inner_text("h1") == "감시"
    assert page.locator("main > .panels .board").count() == 6 + 2  # and the worked sample's
    assert page.locator("#frame td").count() == 15


@pytest.mark.slow
def test_hostile_text_is_shown_as_text(cli, home, open_page):
    source = TOTAL.replace('"Add them up"', repr(HOSTILE)).replace('"Total"', repr(HOSTILE))
    folder = add_problem(home, source.replace("[case.values]", f"[[{HOSTILE!r}, '\\x1b[2J']]"))
    (folder / "statement.en.md").write_text(
        f"{HOSTILE}\n\n![x](x.png)\n\n```figure\n<b>:red\n```\n"
    )
    for command in ("trace", "show"):
        assert "\x1b" not in cli(command, "total", code=0).out
        cli(command, "total", "--html", "page.html", code=0)
        page = open_page(cli.folder / "page.html")
        assert page.inner_text("h1") == page.inner_text("#caption") == HOSTILE
        assert page.locator("#frame td").first.inner_text() == HOSTILE
        assert page.locator("img, b").count() == 0
