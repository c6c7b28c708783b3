import csv
import io
import re
import unicodedata

import pytest
from rich.cells import cell_len

from judge.api import Judge
from judge.history import queries
from tests.study.seeding import seed

pytestmark = pytest.mark.usefixtures("noon_in_seoul")

NEW_YORK = "EST5EDT,M3.2.0,M11.1.0"


def ids(cli, *arguments, **env):
    return [row["id"] for row in cli("history", *arguments, "--json", code=0, **env).json]


def test_filters_and_order_by_time_not_id(cli):
    seed("cctv WA 2026-03-09T23:59", "cctv AC 2026-03-10T00:00", "snake RE 2020-01-01")
    seed("snake WA 2026-03-05", language="cpp")
    assert ids(cli) == [2, 1, 4, 3]
    assert ids(cli, "감시", "--verdict", "wa") == [1]
    assert ids(cli, "--verdict", "RE", "--verdict", "AC", "--limit", 10**30) == [2, 3]
    assert ids(cli, "--lang", "C++") == [4]
    assert ids(cli, "--since", "today") == [2]
    assert ids(cli, "--since", "0001-01-01", "--until", "2026-03-09", "--limit", 2) == [1, 4]
    assert (
        "No submission matches" in cli("history", "--verdict", "OLE", "--until", "9999-12-31").out
    )


def test_days_follow_daylight_saving(cli):
    # 8 March 2026 has 23 hours in New York: from 05:00 to 04:00, UTC.
    times = ("03-08T04:59", "03-08T05:00", "03-09T03:59", "03-09T04:00")
    seed(*(f"cctv AC 2026-{time}+00:00" for time in times))
    assert ids(cli, "--since", "2026-03-08", "--until", "2026-03-08", TZ=NEW_YORK) == [3, 2]
    calendar = cli("stats", "--json", TZ=NEW_YORK).json["calendar"]
    assert [(day["date"][5:], day["submissions"]) for day in calendar] == [
        ("03-07", 1), ("03-08", 2), ("03-09", 1),
    ]  # fmt: skip


def test_a_problem_and_a_language_that_are_gone_can_be_named(cli):
    seed("gone WA 2026-03-01", "gone AC 2026-03-02", language="cobol", file="a.cob")
    seed("cctv AC 2026-03-03")
    assert ids(cli, "Gone", "--lang", "cobol") == [2, 1]
    assert "The code is the same" in cli("diff", "gone", code=0).out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("history cctb", "cctv"),
        ("history --verdict OK", "No verdict 'OK'"),
        ("history --lang cobol", "No language 'cobol'"),
        ("history --since 2026-02-30", "not a date"),
        ("history --json --csv", "not both"),
        (f"inspect {2**64}", "No submission"),
        ("note 1 text", "No submission 1"),
        ("diff 1 2 3", "two submissions"),
        ("diff 17", "two submissions"),
    ],
)
def test_a_bad_request_names_its_cause(cli, home, arguments, cause):
    assert cause in cli(*arguments.split(), code=2).err
    assert not (home / "history.db").exists()


def test_reading_an_empty_history_is_friendly_and_creates_nothing(cli, home):
    assert "No submissions yet" in cli("history", code=0).out
    assert cli("history", "--json").json == []
    assert "No submissions yet" in cli("stats", code=0).out
    assert cli("stats", "--json").json["solved"] == 0
    assert "Start with: judge show" in cli("review", code=0).out
    cli("report", "--out", "report.html", code=0)
    assert "No submissions yet" in (cli.folder / "report.html").read_text(encoding="utf-8")
    assert not list(home.glob("history.db*"))


def test_a_pipe_gets_fifty_lines_and_json_gets_all(cli):
    seed(*["cctv WA 2026-03-01"] * 230)
    plain = cli("history", code=0)
    assert len(plain.out.splitlines()) == 51 and "--limit" in plain.err
    limited = cli("history", "--limit", 210, code=0)
    assert [int(line.split()[0]) for line in limited.out.splitlines()[1:]] == [*range(230, 20, -1)]
    assert limited.err == ""
    assert len(ids(cli)) == 230


def test_rows_are_read_only_as_they_are_wanted(monkeypatch):
    seed(*["cctv WA 2026-03-01"] * 30)
    read, convert = [], queries.summary_from_row
    monkeypatch.setattr(queries, "summary_from_row", lambda row: read.append(1) or convert(row))
    with Judge() as judge:
        page = judge.history(limit=10)
        assert (page[0].id, len(read)) == (30, 10)
        seed("cctv AC 2026-03-02")
        assert [row.id for row in judge.history(after=page[-1].id)] == [*range(20, 0, -1)]


def test_a_terminal_gets_a_screen_at_a_time(in_terminal):
    seed(*["a-problem-with-a-very-long-name TLE 2026-03-01"] * 35, note="칸을 비우지 않았다\n" * 9)
    shown = in_terminal("history", keys=" q", JUDGE_LANG="ko")
    lines = re.sub(r"\x1b\[[0-9;]*m", "", shown).splitlines()
    assert [int(line.split()[0]) for line in lines if "TLE" in line] == [*range(35, 15, -1)]
    assert max(map(cell_len, lines)) <= 60 and "칸을" in shown


def test_csv_is_safe_and_readable_in_a_spreadsheet(cli):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\n=1", "＝1"]
    for note in formulas:
        seed("cctv WA 2026-03-01", note=note, file="=a.py")
    seed("cctv AC 2026-03-02", note='줄,\n"둘"', file=unicodedata.normalize("NFD", "감시.py"))
    raw = cli("history", "--csv", code=0).raw
    assert raw.startswith(b"\xef\xbb\xbf")
    first, *rows = csv.DictReader(io.StringIO(raw.decode("utf-8-sig"), newline=""))
    assert (first["note"], first["file"]) == ('줄,\n"둘"', "감시.py")
    assert first["submitted_at"] == "2026-03-02T00:00:00+09:00"
    assert [(row["note"], row["file"]) for row in rows[::-1]] == [
        (f"'{f}", "'=a.py") for f in formulas
    ]


def test_a_note_is_set_shown_found_and_cleared(cli):
    seed("cctv WA 2026-03-01", "cctv WA 2026-03-02")
    cli("note", 1, "forgot", "the cell", code=0)
    assert cli("note", 1).out == "forgot the cell\n"
    assert "forgot the cell" in cli("history").out
    assert ids(cli, "--search", "FORGOT") == [1]
    assert "It was: forgot the cell" in cli("note", 1, "--clear", code=0).err
    assert cli("note", 1, code=0).out == ""


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("éCOLE", [1]),
        ("회전", [2]),
        (unicodedata.normalize("NFD", "방향"), [3]),
        ("%", [4]),
        ("a_b", [4]),
        ("", [5, 4, 3, 2, 1]),
    ],
)
def test_search(words, found):
    for note in ("École", unicodedata.normalize("NFD", "회전"), "방향", "100% a_b", "axb", ""):
        seed("cctv WA 2026-03-01", note=note)
    with Judge() as judge:
        assert [row.id for row in judge.history(search=words)] == found
