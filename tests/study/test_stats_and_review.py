from datetime import date, timedelta

import pytest
from rich.cells import cell_len

from judge.history.exams import add_exam
from judge.history.queries import Mark
from judge.history.records import to_millis
from judge.plugins.listing import Listing
from judge.settings import ExamProfile
from judge.study.record import Study
from judge.study.review import Reason, review_of
from judge.study.stats import Streak, streak_of
from judge.text import Text
from tests.study.seeding import moment, seed, writing

pytestmark = pytest.mark.usefixtures("noon_in_seoul")

START = date(2026, 1, 1)


def listing(name, level="Gold V", tags=(), exam="2020 H1"):
    return Listing(name, (), Text(name, name), tags, level, exam, name)


def study_of(listings, today, **attempts):
    """Attempts are like ``a="WA0 AC3"``: a verdict, and the day counted from `START`."""
    rows = [(int(w[2:]), name, w[:2]) for name, words in attempts.items() for w in words.split()]
    study = Study(START + timedelta(today), {each.id: each for each in listings})
    study.add(
        Mark(number, name, "python", verdict, to_millis(moment(str(START + timedelta(day)))))
        for number, (day, name, verdict) in enumerate(sorted(rows, key=lambda row: row[0]), 1)
    )
    return study


def suggested(study, reason):
    return [each.listing.id for each in review_of(study).suggestions if each.reason is reason]


@pytest.mark.parametrize(
    ("attempts", "due"),
    [
        ("WA0", None),
        ("AC0", 14),
        ("CE0 AC0", 14),
        ("WA0 AC1", 4),
        ("WA0 AC0 AC0 AC2", 3),
        ("WA0 AC0 AC5", 19),
        ("AC0 WA0 AC0", 14),
        ("AC0 AC14", 59),
        ("AC0 AC14 WA60 AC60", 63),
        ("AC0 AC14 AC59", 179),
        ("AC0 AC14 AC59 AC179", None),
        ("AC0 AC14 AC59 AC179 WA200 AC201", 204),
    ],
)
def test_when_a_problem_is_due_again(attempts, due):
    assert study_of([], 0, a=attempts).tracks["a"].due_on == (due and START + timedelta(due))


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ([], (0, 0)),
        ([0, 1, 3], (2, 2)),
        ([1, 2, 5, 6, 7], (2, 3)),
        ([2, 3], (0, 2)),
        ([-2, -1, 0], (1, 1)),
    ],
)
def test_streaks(days_ago, streak):
    assert streak_of([START - timedelta(ago) for ago in days_ago], START) == Streak(*streak)


def test_review_gives_each_reason():
    graphs = [listing(name, tags=("bfs", "implementation")) for name in ("a", "b", "c", "maze")]
    others = [listing(name, tags=("math",)) for name in ("d", "e", "f", "sums")]
    levels = [listing("easy", "Bronze V"), listing("harder", "Gold IV"), listing("hard", "Ruby I")]
    study = study_of(
        [*graphs, *others, *levels], 20,
        a="WA1", b="WA9 AC9", c="WA19 AC19", d="AC0", e="AC2 WA18", f="AC10", gone="WA20",
    )  # fmt: skip
    assert suggested(study, Reason.UNSOLVED) == ["e", "a"]
    assert suggested(study, Reason.DUE) == ["b", "d"]
    assert suggested(study, Reason.WEAK_TAG) == ["maze"]
    assert suggested(study, Reason.NEW) == ["sums", "harder", "easy"]
    review = review_of(study, 1)
    assert list(review.weak_tags) == ["bfs"]
    assert review.left_out == {Reason.UNSOLVED: 1, Reason.DUE: 1}


def test_past_exams_come_before_thousands_of_imported_problems_and_originals_last():
    imported = [listing(f"p{number}", "Bronze V", exam="") for number in range(7000)]
    original = listing("new", "Bronze V", ("original",), exam="")
    study = study_of([original, *imported, listing("gold"), listing("silver", "Silver I")], 0)
    assert [each.listing.id for each in review_of(study).suggestions] == ["silver", "gold", "p0"]


def test_stats_and_review_through_the_command_line(cli):
    seed(
        "cctv AC 2026-03-09T23:30", "cctv WA 2026-03-08", "cctv WA 2026-03-08", "cctv WA 2026-03-10"
    )
    seed("snake RE 2026-03-01", "gone AC 2025-01-01")
    with writing() as connection:
        exam = add_exam(connection, ["ladder", "snake"], ExamProfile(), moment("2026-02-01T09:00"))
    seed("ladder AC 2026-02-01T10:15", exam_id=exam.id)

    stats = cli("stats", "--json", code=0).json
    assert (stats["submissions"], stats["solved"], stats["tried"]) == (7, 3, 1)
    assert [*stats["verdicts"].items()] == [("AC", 3), ("WA", 3), ("RE", 1)]
    assert stats["attempts_to_ac"] == [
        {"attempts": 1, "problems": 2},
        {"attempts": 3, "problems": 1},
    ]
    assert stats["streak"] == {"current": 3, "longest": 3}
    assert stats["calendar"][-2] == {"date": "2026-03-09", "submissions": 1, "accepted": 1}
    listed = [row for row in cli("list", "--json").json if "simulation" in row["tags"]]
    tag = next(row for row in stats["tags"] if row["tag"] == "simulation")
    for status in ("solved", "tried"):
        assert tag[status] == sum(row["status"] == status for row in listed) > 0
    assert sum(level["solved"] for level in stats["levels"]) == 3
    assert stats["exams"][0]["problems"][0]["seconds_to_ac"] == 75 * 60

    shown = cli("stats", JUDGE_LANG="ko", COLUMNS="60", code=0).out
    assert "연속 학습 3일" in shown and "1:15:00 만에 해결" in shown
    days = {line.split()[0]: line.split()[-2:] for line in shown.splitlines()[5:12]}
    assert (days["월"], days["수"], days["일"]) == (["·", "1"], ["·", "·"], ["1", "2"])
    assert max(map(cell_len, shown.splitlines())) <= 60

    first, second, third, *_ = cli("review", "--json", code=0).json["suggestions"]
    assert (first["problem"], first["reason"], first["last_submission"]) == ("cctv", "unsolved", 4)
    assert second["why"] == "1 attempt; RE 9 days ago (submission 5)"
    assert (third["problem"], third["reason"], third["due_on"]) == ("ladder", "due", "2026-02-15")
