import pytest

from judge.grading.results import Failure
from judge.history.exams import add_exam
from judge.settings import ExamProfile
from judge.study import reporting
from tests.study.seeding import moment, seed, seed_hostile, writing

pytestmark = pytest.mark.slow


def written(cli, **env):
    cli("report", "--out", "report.html", code=0, **env)
    return cli.folder / "report.html"


def test_the_page_tells_the_story(cli, open_page):
    seed("cctv WA 2026-03-09T00:30", code="x = 1\nprint(76)\n", note="칸을 안 비움")
    seed("cctv AC 2026-03-09T01:00", code="x = 1\nprint(77)\n")
    with writing() as connection:
        exam = add_exam(connection, ["gone"], ExamProfile(), moment("2022-02-01T09:00"))
    seed("gone AC 2022-02-01T10:15", exam_id=exam.id)
    page = open_page(written(cli))

    assert page.locator(".calendar i[class]").evaluate_all("all => all.map(day => day.title)") == [
        "2026-03-09: 2 submissions, AC 1",
        "2022-02-01: 1 submission, AC 1",
    ]
    assert page.locator("#tags tr", has_text="simulation").inner_text().split()[1:3] == ["1", "0"]
    assert "solved after 1:15:00" in page.inner_text("#exams")
    assert page.locator("#left-out").count() == 0

    page.click("#problem-cctv > summary")
    assert page.inner_text(".fix .removed").strip() == "print(76)"
    assert page.inner_text(".fix .added").strip() == "print(77)"
    page.click("#submission-1 > summary")
    blocks = page.locator("#submission-1 pre").all_text_contents()
    assert blocks == [" 1\n77", "77", "76", "x = 1\nprint(76)\n"]
    assert page.inner_text("#submission-1 .code .cyan") == "print"

    page.fill("#filter", "비움")
    assert page.is_visible("#problem-cctv") and not page.is_visible("#problem-gone")
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.click("#theme")
    assert page.evaluate(background) != light


def test_a_users_text_stays_text(cli, open_page):
    seed_hostile()
    page = open_page(written(cli, JUDGE_LANG="ko"), viewport={"width": 360, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.inner_text("h1") == "학습 기록" and page.locator("script").count() == 1
    for part in (".note", ".message", ".pair pre", "> pre", "> h3:last-of-type", ".code"):
        assert "<script>alert(1)</script>" in page.inner_text(f"#submission-1 {part}")
    assert not set(page.content()) & set("\x1b\x07\x9b\u202e")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_huge_history_is_bounded_and_says_what_is_left_out(cli, open_page):
    seed(*(f"p{number} AC 2025-01-01" for number in range(reporting.MOST_PROBLEMS + 4)))
    seed(*(f"p{number % 30} WA 2025-06-01" for number in range(600)))
    huge = Failure("Too slow.", "largest", "1 2 3\n" * 500_000, "9" * 1_000_000, "")
    last = seed("cctv TLE 2026-03-01", code="x = 1\n" * 100_000, failure=huge)
    file = written(cli)
    assert file.stat().st_size < 2_000_000
    page = open_page(file)
    assert page.locator(".problem").count() == reporting.MOST_PROBLEMS
    assert page.locator(".attempt > .code").count() == reporting.MOST_IN_FULL
    assert page.locator(".problem:not(:has(.code))").count() == 0
    assert page.locator("#left-out li").all_inner_texts() == [
        "Older problems: 5",
        "Older submissions: 35",
        "Submissions listed without their code: 270",
    ]
    assert f"judge inspect {last}" in page.text_content(f"#submission-{last}")


def test_the_report_does_not_overwrite_the_history(cli, home):
    seed("cctv AC 2026-03-01")
    assert "not an HTML page" in cli("report", "--out", home / "history.db", code=2).err
    assert len(cli("history", "--json", code=0).json) == 1
