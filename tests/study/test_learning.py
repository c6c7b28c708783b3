"""Hints, explanations, the path and the next step."""

from datetime import timedelta

import pytest

from judge.api import Judge, RequestError
from judge.curriculum.techniques import STAGES, TECHNIQUES
from judge.history.aids import Aid
from judge.history.queries import Mark
from judge.plugins.listing import Listing
from judge.study.next_step import next_step
from judge.study.path import path_order
from judge.study.record import Study
from judge.study.stats import stats_of
from judge.text import Text
from tests.study.seeding import moment, seed
from tests.support import RIGHT, WRONG, raised

pytestmark = pytest.mark.usefixtures("noon_in_seoul")

START = moment("2026-01-01T09:00")
MODEL = "# Add them up.\n# 모두 더합니다.\n" + RIGHT


def listing(name, *techniques, level="Gold V", tags=()):
    return Listing(name, (), Text(name, name), tags, level, "", name, techniques)


def study_of(listings, today, **events):
    """Events are like ``a="hint0 wa0 AC3"``: the day, after a verdict (lower case for a save)."""
    rows = [
        (float(word.lstrip("ACWEacwehint")), name, word.rstrip("0123456789."))
        for name, words in events.items()
        for word in words.split()
    ]
    marks, aids = [], []
    for place, (day, name, what) in enumerate(sorted(rows, key=lambda row: row[0]), 1):
        millis = int((START + timedelta(day)).timestamp() * 1000)
        if what == "hint":
            aids.append(Aid(name, 1, millis, place))
        else:
            marks.append(Mark(place, name, "python", what.upper(), millis, what.islower(), place))
    study = Study(START.date() + timedelta(today), {each.id: each for each in listings})
    study.add(marks, aids)
    return study


@pytest.mark.parametrize(
    ("events", "due", "unaided"),
    [
        ("AC0", 14, True),
        ("hint0 AC0", 3, False),
        ("hint0 AC9", 12, False),
        ("AC0 hint0 AC0", 14, True),
        ("AC0 hint2 AC14", 59, True),
        ("AC0 hint14 AC14", 17, True),
        ("hint0 AC0 AC3", 17, False),
        ("wa0 wa0 ac0", 14, True),
    ],
)
def test_help_brings_a_problem_back_sooner(events, due, unaided):
    track = study_of([], 0, a=events).tracks["a"]
    assert (track.due_on, track.unaided) == (START.date() + timedelta(due), unaided)


@pytest.mark.parametrize(
    ("events", "attempts", "until_ac"),
    [
        ("wa0 ce0 wa0", 1, None),
        ("wa0 wa0 ac0 wa0", 1, 1),
        ("WA0 wa0 ac0", 2, 2),
        ("wa0 WA0 wa0 AC0", 4, 4),
        ("wa0 wa0.05 wa0.1 ac0.15", 1, 1),
        ("wa0 ac1", 2, 2),
    ],
)
def test_a_run_of_saves_is_one_attempt(events, attempts, until_ac):
    study = study_of([], 0, a=events, b="wa0")
    assert (study.tracks["a"].attempts, study.tracks["a"].attempts_to_ac) == (attempts, until_ac)
    assert study.verdicts.total() == len(events.split()) + 1


PATH = [
    listing("walk", "grid-walk"),
    listing("walk-2", "grid-walk", level="Gold III"),
    listing("fall", "gravity"),
    listing("fall-2", "gravity", "grid-walk", level="Gold II"),
    listing("hard", "grid-walk", level="Gold I"),
    listing("unseen", "grid-walk", tags=("original",)),
    listing("elsewhere", "somebody-elses"),
]


def test_a_problem_comes_once_its_techniques_are_taught():
    placed = [(STAGES[stage].id, each.id) for stage, each in path_order(reversed(PATH))]
    assert placed == [
        ("grids", "walk"),
        ("grids", "walk-2"),
        ("turning", "fall"),
        ("turning", "fall-2"),
        ("long", "hard"),
        ("exam", "unseen"),
    ]


@pytest.mark.parametrize(
    ("today", "events", "reason", "problem", "lessons"),
    [
        (0, {}, "path", "walk", ("grid-walk",)),
        (1, {"walk": "AC0"}, "path", "walk-2", ()),
        (1, {"walk": "WA0"}, "unsolved", "walk", ()),
        (30, {"walk": "WA0"}, "path", "walk-2", ()),
        (14, {"walk": "AC0"}, "due", "walk", ()),
        (14, {"walk": "AC0 AC14", "fall": "AC0"}, "path", "walk-2", ()),
        (1, {"fall": "WA0 WA0 WA0 AC0"}, "weak-technique", "fall-2", ("gravity",)),
        (1, {each.id: "AC0" for each in PATH[:5]}, "mock-exam", None, ()),
    ],
)
def test_the_next_step(today, events, reason, problem, lessons):
    step = next_step(study_of(PATH, today, **events))
    assert (step.reason, step.problem, step.lessons) == (reason, problem, lessons)
    assert step.why and problem not in [other.problem for other in step.others]


def test_strength_by_technique():
    study = study_of(PATH, 1, walk="hint0 AC0", hard="WA0 WA0", fall="AC0")
    walking, falling = (stats_of(study).techniques[name] for name in ("grid-walk", "gravity"))
    assert (walking.attempted, walking.unaided, walking.failures, walking.weak) == (2, 0, 2, True)
    assert (falling.strength, falling.weak) == (1, False)


@pytest.fixture
def taught(total):
    (total / "hints.en.md").write_bytes("One.\r\n\r\n---\r\nTwo.\r\n".encode("utf-8-sig"))
    (total / "hints.ko.md").write_bytes("하나.\n---\n둘.\n".encode("cp949"))
    (total / "explanation.en.md").write_text("Add them.\n")
    (total / "solutions").mkdir()
    (total / "solutions" / "model.py").write_text(MODEL, encoding="utf-8")
    return total


@pytest.mark.slow
def test_hints_open_one_at_a_time_and_start_again_for_a_review(cli, taught):
    said = [cli("hint", "total", "--json", code=0).json for _ in range(3)]
    assert [(each["number"], each["total"], each["text"]) for each in said] == [
        (1, 2, "One."),
        (2, 2, "Two."),
        (2, 2, "Two."),
    ]
    assert "둘." in cli("hint", "91234", JUDGE_LANG="ko").out
    assert cli("review", "--json").json["suggestions"][0]["problem"] == "total"
    cli("submit", "total", cli.write("a.py", RIGHT), code=0)
    later = {"JUDGE_NOW": "2026-03-13T12:00:00+09:00"}
    due = cli("review", "--json", **later).json["suggestions"][0]
    assert (due["reason"], due["why"]) == ("due", "solved 3 days ago, with help")
    assert cli("hint", "total", "--json", **later).json["number"] == 1


def test_a_backup_carries_the_hints_seen(cli, taught, home):
    cli("hint", "total", code=0)
    cli("backup", "copy.db", code=0)
    for path in home.glob("history.db*"):
        path.unlink()
    assert [cli("restore", "copy.db", "--json").json["aids"] for _ in range(2)] == [1, 0]
    assert cli("hint", "total", "--json").json["number"] == 2


def test_a_damaged_history_still_gives_help(cli, taught, home):
    (home / "history.db").write_bytes(b"not a database" * 100)
    for command in ("hint", "explain"):
        assert "no record" in cli(command, "total", code=0).err


@pytest.mark.slow
def test_the_model_is_in_the_readers_words_and_is_accepted(cli, taught):
    for locale, comment in {"en": "# Add them up.\n", "ko": "# 모두 더합니다.\n"}.items():
        found = cli("explain", "total", "--json", code=0, JUDGE_LANG=locale).json
        assert (found["solution"], found["language"]) == (comment + RIGHT, "python")
    cli("submit", "total", cli.write("a.py", found["solution"]), "--strict", code=0)
    assert "no model solution in Java" in cli("explain", "total", "--lang", "java", code=0).err
    assert "No language" in cli("explain", "total", "--lang", "cobol", code=2).err


def test_an_unsolved_problem_is_not_spoiled_unasked(cli, taught):
    with Judge() as judge:
        assert raised(RequestError, judge.explain, "total", spoil=False).code == "unsolved"
        judge.submit("total", cli.write("a.py", RIGHT))
        assert judge.stats().study.tracks["total"].unaided
        assert judge.explain("total", spoil=False).text == "Add them."


def test_a_problem_without_help_says_so(cli, total):
    assert "has no hints" in cli("hint", "total", code=2).err
    assert "has no explanation" in cli("explain", "total", code=2).err


def test_saves_are_recorded_as_saves(cli, total):
    with Judge() as judge:
        for source in (WRONG, RIGHT):
            judge.submit("total", cli.write("a.py", source), autosave=True, shrink=False)
        assert [row.autosave for row in judge.history()] == [True, True]
        assert judge.stats().attempts_to_ac == {1: 1}


@pytest.mark.parametrize("name", ["gravity", "중력", "Gravity"])
def test_a_technique_is_found_by_any_of_its_names(cli, name):
    lesson = cli("lesson", name, "--json", code=0).json
    expected = {each["id"] for each in lesson["problems"]}
    assert "tiles-2048" in expected
    for flag in ("--tag", "--search"):
        assert {row["id"] for row in cli("list", flag, name, "--json").json} == expected


def test_a_tag_is_found_in_korean_and_keeps_its_id(cli):
    rows = cli("list", "--tag", "너비 우선 탐색", "--json", JUDGE_LANG="ko").json
    assert rows and all("bfs" in row["tags"] for row in rows)
    assert "bfs-distance" in cli("lesson", "bfs", code=2).err


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en", "ko"])
def test_every_technique_has_a_lesson_and_a_problem(monkeypatch, locale):
    monkeypatch.setenv("JUDGE_LANG", locale)
    with Judge() as judge:
        for name in TECHNIQUES:
            lesson = judge.lesson(name)
            assert lesson.problems and ("다." in lesson.text) == (locale == "ko"), name
            assert len(lesson.text) > 300


def test_the_path_shows_progress(cli):
    first, second = (each["id"] for each in cli("path", "--json").json[0]["problems"][:2])
    assert cli("next", "--json", code=0).json["problem"] == first
    seed(f"{first} AC 2026-03-09")
    assert cli("path", "--json").json[0]["solved"] == 1
    assert f"judge show {second}" in cli("next", code=0).out
