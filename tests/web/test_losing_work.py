"""Every way to lose code, a verdict or exam time, in Chromium."""

import signal

import pytest
from playwright.sync_api import expect

from tests.support import RIGHT, WRONG
from tests.web.driving import TOTAL_PAGE, press, says, soon, write

pytestmark = pytest.mark.slow
SLOW = "import time; time.sleep(0.4)\n" + RIGHT


def holds(page, file, text):
    soon(page, lambda: file.exists() and file.read_text() == text)


def test_the_file_and_the_page_follow_each_other(page, file):
    file.write_bytes("# 합\r\n".encode("cp949"))
    page.goto(TOTAL_PAGE)
    page.click(".cm-content")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("x = 1\n")
    soon(page, lambda: file.read_bytes() == "# 합\r\nx = 1\r\n".encode("cp949"))
    says(page, "#saved", "Saved")
    file.write_text("from_the_ide = 1\n")
    says(page, ".cm-content", "from_the_ide")
    page.keyboard.press("ControlOrMeta+z")
    says(page, ".cm-content", "x = 1")


def test_a_reload_or_a_closed_tab_keeps_the_last_key(context, page, file):
    page.goto(TOTAL_PAGE)
    write(page, "before_reload = 1")
    page.reload()
    says(page, ".cm-content", "before_reload")
    write(page, "before_closing = 1")
    page.close()
    other = context.new_page()
    other.goto(TOTAL_PAGE)
    says(other, ".cm-content", "before_closing")
    holds(other, file, "before_closing = 1")


def test_when_two_tabs_have_changed_neither_is_lost(context, page, file):
    other = context.new_page()
    other.route("**/read", lambda route: route.fulfill(json={}))  # It has not looked yet.
    for each in (page, other):
        each.goto(TOTAL_PAGE)
    write(page, "first = 1")
    holds(page, file, "first = 1")
    write(other, "second = 2")
    says(other, "#kept", "total.py.kept-1")
    assert file.with_name("total.py.kept-1").read_text() == "first = 1"
    says(page, ".cm-content", "second")
    press(other, "Use that instead")
    holds(other, file, "first = 1")
    assert file.with_name("total.py.kept-2").read_text() == "second = 2"


def test_a_killed_server_loses_no_code_verdict_or_exam_time(server, context, page, cli, file):
    page.goto(TOTAL_PAGE)
    write(page, WRONG)
    press(page, "Submit")
    server.stop(signal.SIGKILL)
    write(page, "typed_meanwhile = 1")
    says(page, "#trouble", "Start it again with judge serve")
    page.close()
    server.start()
    page = context.new_page()
    page.goto(TOTAL_PAGE)
    holds(page, file, "typed_meanwhile = 1")
    says(page, "#result", "Wrong answer")

    cli("exam", "start", "--problem", "total", "--minutes", "60", code=0)
    page.goto("/exam")
    before = float(page.get_attribute(".countdown b", "data-seconds"))
    server.stop(signal.SIGKILL)
    server.start()
    page.reload()
    assert 3400 < float(page.get_attribute(".countdown b", "data-seconds")) < before


def test_a_file_that_was_emptied_or_deleted_is_not_what_is_judged(page, file):
    page.goto(TOTAL_PAGE)
    write(page, RIGHT)
    says(page, "#saved", "Saved")
    for lose in (lambda: file.write_text(""), file.unlink):
        lose()
        press(page, "Run")
        says(page, "#result", "Samples passed")
        assert file.read_text() == RIGHT


def test_judging_goes_on_through_a_reload(page, cli):
    page.goto(TOTAL_PAGE)
    write(page, SLOW)
    with page.expect_response("**/start"):
        page.keyboard.press("ControlOrMeta+Shift+Enter")
    page.reload()
    says(page, "#result", "Accepted")
    assert [row["verdict"] for row in cli("history", "--json").json] == ["AC"]


def test_each_language_has_its_file_and_its_address(page, file):
    page.goto(TOTAL_PAGE)
    write(page, "in_python = 1")
    page.select_option("[name=lang]", "cpp")
    says(page, ".cm-content", "#include")
    write(page, "int in_cpp;")
    page.go_back()
    says(page, ".cm-content", "in_python")
    expect(page.locator("[name=lang]")).to_have_value("python")
    page.go_forward()
    says(page, ".cm-content", "in_cpp")
    holds(page, file.with_suffix(".cpp"), "int in_cpp;")
