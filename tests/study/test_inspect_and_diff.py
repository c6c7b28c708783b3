import re

import pytest
from rich.cells import cell_len

from judge.grading.results import Failure
from judge.history.exams import add_exam
from judge.history.submissions import add_judgement
from judge.settings import ExamProfile
from tests.study.seeding import judged, moment, seed, seed_hostile, writing

pytestmark = pytest.mark.usefixtures("noon_in_seoul")


def test_inspect_shows_the_whole_submission(cli):
    seed(
        "cctv AC 2026-03-01T09:30",
        code="\nx = 1\nprint(x)\n",
        note="운이 좋았다",
        toolchain="Old 1",
    )
    with writing() as connection:
        add_judgement(connection, 1, judged("cctv", "WA", toolchain="New 2"), moment("2026-03-05"))
    shown = cli("inspect", 1, code=0).out
    for part in ("Wrong answer", "2026-03-01 09:30", "운이 좋았다", "3 │ print(x)", "Smallest"):
        assert part in shown
    assert re.search(r"edge-two +WA +34 ms +8\.9 MB", shown)
    assert re.search(r"09:30 +AC +2/2 .*Old 1\n +2026-03-05 00:00 +WA +1/2 .*New 2", shown)
    whole = cli("inspect", 1, "--json", code=0).json
    assert (whole["id"], whole["verdict"], whole["failure"]["input"]) == (1, "WA", "1\n77\n")
    assert (whole["source"], whole["note"]) == ("\nx = 1\nprint(x)\n", "운이 좋았다")
    assert [earlier["verdict"] for earlier in whole["earlier_judgements"]] == ["AC"]


@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
def test_the_source_comes_back_byte_for_byte(cli, encoding):
    raw = "# 감시 \x1b[2J\r\nprint(1)".encode(encoding)
    seed("cctv AC 2026-03-01", code=raw)
    assert cli("inspect", 1, "--source", code=0).raw == raw


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", ["history", "inspect 1", "inspect 1 --source", "diff 1 2", "note 1"]
)
def test_a_users_text_stays_text_in_a_terminal(in_terminal, command):
    seed_hostile()
    shown = re.sub(r"\x1b\[[0-9;]*m", "", in_terminal(*command.split()))
    assert "\\x1b]0;" in shown
    assert not set(shown) & set("\x1b\x07\x9b\u202e")


def test_long_lines_are_highlighted_and_folded_whole(in_terminal):
    seed("cctv AC 2026-03-01", code=f"def f():\n\treturn '{'가나다' * 40}'\n", language="pypy")
    shown = in_terminal("inspect", 1, JUDGE_LANG="ko")
    assert re.search(r"\x1b\[\d+mdef\x1b", shown)
    plain = re.sub(r"\x1b\[[0-9;]*m", "", shown)
    assert max(map(cell_len, plain.splitlines())) <= 60
    assert "가나다" * 40 in "".join(plain.split())


def test_diff_of_a_problem_is_its_last_failure_and_the_fix(cli):
    seed("cctv AC 2026-03-04", code="same\nright\n")
    seed("cctv WA 2026-03-03", code="same\nwrong\n")
    seed("cctv RE 2026-03-01", "cctv AC 2026-03-02", "cctv AC 2026-03-05", "cctv TLE 2026-03-06")
    shown = cli("diff", 15683, code=0).out
    assert re.search(r"- submission 2 +\+ submission 1", shown)
    assert "1 1   same\n2   - wrong\n  2 + right\n" in shown
    assert re.search(r"edge-two +WA 34 ms +AC 34 ms", shown) and "sample-1" not in shown
    assert "Smallest failing input" in shown
    assert cli("diff", 2, 1).out == shown


def test_diff_without_a_fix_offers_the_last_two(cli):
    seed("cctv WA 2026-03-01", code="a\n")
    seed("cctv WA 2026-03-02", code="a\r\n")
    assert "judge diff 1 2" in cli("diff", "cctv", code=2).err
    assert "only in its encoding" in cli("diff", 1, 2, code=0).out


@pytest.mark.slow
def test_a_running_exam_hides_the_evidence_everywhere(cli):
    secret = Failure("SECRET", "SECRET", "SECRET", "SECRET", "SECRET", "SECRET")
    details = {"failure": secret, "stderr": "SECRET", "warnings": ("SECRET",)}
    seed("cctv WA 2026-03-01", "cctv AC 2026-03-02", **details)
    with writing() as connection:
        add_judgement(connection, 1, judged("cctv", "RE", **details), moment("2026-03-03"))
        add_exam(connection, ["cctv"], ExamProfile(), moment("2026-03-10T11:00"))
    page = cli.folder / "page.html"
    for command in (
        "inspect 1", "inspect 1 --json", "inspect 2", "diff cctv", "stats --json", "review",
        "report --out page.html",
    ):  # fmt: skip
        shown = cli(*command.split(), code=0).out + (
            page.read_text("utf-8") if page.exists() else ""
        )
        assert "SECRET" not in shown and "edge-two" not in shown, command
    cli("report", "--out", page, JUDGE_NOW="2026-03-10T15:00+09:00", code=0)
    assert "SECRET" in page.read_text("utf-8")
