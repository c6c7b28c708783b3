"""Each screen in Chromium, through real judging."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.cli.test_korean import english_in
from tests.solving.why.test_bundled import FINE_DUST
from tests.support import RIGHT, ROOT, WRONG, WRONG_ON
from tests.web.driving import TOTAL_PAGE, press, says, soon, write

pytestmark = pytest.mark.slow
MARKUP = "<img src=x id=planted></textarea></script><b id=planted>"


def test_from_home_to_a_problem_and_its_teaching(page, cli):
    page.goto("/")
    page.locator("#suggested").get_by_text("Lesson").click()
    says(page, "main", "Problems that use it")
    page.get_by_role("link", name="Problems", exact=True).click()
    page.wait_for_url("**/problems")
    page.select_option("[name=technique]", "gravity")
    expect(page.locator(".list")).not_to_contain_text("cctv")
    page.goto("/problems?year=2018&level=gold&status=new")
    page.fill("[name=search]", "감시")
    page.keyboard.press("Enter")
    says(page, "[role=status]", "Problems: 1")
    page.get_by_role("link", name="Camera coverage").click()
    expect(page.locator("#statement .board").first).to_be_visible()
    says(page, ".cm-content", "main")
    page.get_by_role("tab", name="Hints").click()
    press(page, "Open hint 1")
    says(page, "#hints", "Open hint 2")
    assert cli("hint", "cctv", "--json").json["number"] == 2
    page.get_by_role("tab", name="Explanation").click()
    expect(page.locator("#explanation .source")).to_have_count(0)
    press(page, "Show it anyway")
    says(page, "#explanation .source", "print")


def test_running_failing_and_mending(page, cli, file):
    page.goto(TOTAL_PAGE)
    write(page, WRONG)
    page.keyboard.press("ControlOrMeta+Enter")
    says(page, "#result", "Samples passed")
    press(page, "Submit")
    says(page, "#result", "Wrong answer")
    shown = page.locator("#result .evidence pre").all_text_contents()
    assert [each.strip() for each in shown] == [WRONG_ON.strip(), "77", "76"]
    says(page, "#result .board", "77")
    press(page, "Keep as a case")
    says(page, "#result", "Kept as case")
    write(page, RIGHT)
    press(page, "Run on this input")
    says(page, "#result", "Right on this input")
    write(page, "input()\nprint(1 // 0)\n")
    press(page, "Run")
    says(page, ".cm-line.blamed", "1 // 0")
    write(page, RIGHT)
    press(page, "Submit")
    says(page, "#result", "Accepted")
    assert file.read_text() == RIGHT
    assert [row["verdict"] for row in cli("history", "--json").json] == ["AC", "WA"]


def test_own_inputs_stress_and_cancel(page, cli):
    page.goto(TOTAL_PAGE)
    write(page, WRONG)
    press(page, "Stress test")
    says(page, "#result", "Smallest failing input")
    page.get_by_role("tab", name="Your input").click()
    press(page, "Random input")
    expect(page.locator("#input")).not_to_have_value("3\n1 2 3\n")
    with page.expect_download() as download:
        page.get_by_text("Download 20 tests").click()
    assert len(zipfile.ZipFile(download.value.path()).namelist()) == 40
    page.fill("#input", "2\n5 x\n")
    press(page, "Run on it")
    says(page, "#result", "'x'")
    write(page, "import time; time.sleep(0.9)\n" + RIGHT)
    page.get_by_role("button", name="Submit").click()
    says(page, "#doing", "Judging")
    press(page, "Cancel")
    says(page, "#result", "ancelled")
    assert cli("history", "--json").json == []


def test_cancel_counts_before_the_server_has_begun(page, cli):
    page.goto(TOTAL_PAGE)
    write(page, "import time; time.sleep(0.9)\n" + RIGHT)
    held = []
    page.route("**/start", lambda route: held.append(route))
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("button", name="Cancel").click()
    soon(page, lambda: held)
    held[0].continue_()
    says(page, "#result", "ancelled")
    assert cli("history", "--json").json == []


def test_why_shows_both_boards_and_marks_the_line(page):
    page.goto("/problem/fine-dust?lang=python")
    write(page, FINE_DUST.replace(">= 5:", "> 5:"))
    press(page, "Submit")
    press(page, "Why?")
    says(page, "#analysis", "first goes wrong")
    says(page, "#player", "Yours")
    expect(page.locator(".cm-line.blamed").first).to_be_visible()
    step = page.text_content("#counter")
    page.locator("#player input[type=range]").press("Home")
    expect(page.locator("#counter")).not_to_have_text(step)
    page.click(".cm-content")
    page.keyboard.type("the player leaves these keys alone")
    says(page, ".cm-content", "the player leaves these keys alone")


def test_functions_get_their_main_program(page, cli):
    page.goto("/problem/name-table?lang=python")
    page.select_option("[name=style]", "functions")
    says(page, ".cm-content", "def assign")
    press(page, "Submit")
    says(page, "#result", "Shortest failing calls")
    assert len(list((cli.folder / "submissions" / "name-table").glob("*.py"))) == 2


def test_history_shows_what_users_wrote_as_text(page, cli, file):
    noisy = f"import sys\nprint({MARKUP!r})\nprint({MARKUP!r}, file=sys.stderr)\n"
    cli("submit", "total", cli.write("a.py", noisy), code=1)
    cli("submit", "total", cli.write("a.py", RIGHT), code=0)
    file.write_text("present = 1\n")

    def is_text(selector):
        says(page, selector, "id=planted")
        expect(page.locator("#planted")).to_have_count(0)

    page.goto("/history")
    for box in page.get_by_role("checkbox").all():
        box.check()
    press(page, "Compare the two ticked")
    is_text(".source")
    page.go_back()
    page.select_option("[name=verdict]", "WA")
    expect(page.get_by_role("checkbox")).to_have_count(1)
    page.get_by_role("link", name="1", exact=True).click()
    is_text(".evidence")
    page.fill("#note", MARKUP)
    press(page, "Save the note")
    says(page, "[role=status]", "Saved")
    is_text("#note")
    page.get_by_text("Load into the editor").click()
    is_text(".cm-content")
    soon(page, lambda: file.read_text() == noisy)
    assert file.with_name("total.py.kept-1").read_text() == "present = 1\n"
    press(page, "Run")
    is_text("#result")
    page.goto("/history")
    is_text(".list")
    page.goto("/stats")
    says(page, "#figures", "1 / 110")


def test_a_statement_is_text_too(page, total):
    (total / "statement.en.md").write_text(f"{MARKUP}\n\n![x](http://127.0.0.1:1/x.png)\n")
    page.goto(TOTAL_PAGE)
    says(page, "#statement", "id=planted")
    expect(page.locator("#planted")).to_have_count(0)


def test_a_missing_compiler_says_what_to_do(page, home, cli):
    (home / "config.toml").write_text('[toolchains]\n"g++" = "no-such-compiler"\n')
    page.goto("/problem/total?lang=cpp")
    press(page, "Submit")
    says(page, "#result", "no-such-compiler")
    assert cli("history", "--json").json == []


def test_an_exam_hides_what_it_should_until_the_debrief(page, server):
    page.goto("/exam")
    page.select_option("[name=replay]", label="2024 H1 AM")
    page.select_option("[name=language]", "python")
    press(page, "Start the exam")
    expect(page.locator(".standing")).to_have_count(2)
    says(page, ".countdown", "3:59")
    page.locator(".standing a.big").first.click()
    expect(page.get_by_role("tab", name="Hints")).to_have_count(0)
    expect(page.locator("#statement")).not_to_contain_text("Gold")
    problem, left = page.url.split("/")[-1].split("?")[0], int(page.text_content("#left"))
    write(page, "print(-7)\n")
    press(page, "Submit")
    says(page, "#left", str(left - 1))
    expect(page.get_by_role("button", name="Why?")).to_have_count(0)
    for what in ("hint", "explain", "generate"):
        assert server.ask("POST", f"/api/{problem}/{what}", {"spoil": True}).status == 400
    page.goto("/exam")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Hand in")
    says(page, "main", "0 of 2 solved")
    says(page, ".evidence", "Expected")


def test_every_screen_fits_and_speaks_korean(page, cli):
    cli("submit", "cctv", ROOT / "problems" / "cctv" / "wrong" / "greedy.py", code=1)
    page.goto("/")
    press(page, "Light / dark")
    press(page, "한국어")
    says(page, "header", "모의고사")
    for address in [
        "/",
        "/problems",
        "/problem/cctv",
        "/history",
        "/submission/1",
        "/stats",
        "/exam",
    ]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 1366
        assert page.evaluate("document.documentElement.style.colorScheme") == "dark"
        page.evaluate("document.querySelectorAll('#editor, .source').forEach((e) => e.remove())")
        words = page.inner_text("main").replace("Ctrl+", " ")
        assert english_in(words, "total", "math", "Enter", "Shift") == set(), address
