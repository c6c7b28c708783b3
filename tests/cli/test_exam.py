"""Whole exams through the real command line. Every call is a new process, so each is a restart."""

import pytest

from tests.support import EXAMPLES, RIGHT, TOTAL, WRONG, WRONG_ON, add_problem
from tests.toolchains import need

pytestmark = pytest.mark.new_interpreter


@pytest.fixture
def at(cli, total):
    def at(time, *arguments, **options):
        return cli(*arguments, JUDGE_NOW=f"2026-03-07T{time}:00+09:00", TZ="KST-9", **options)

    return at


@pytest.mark.slow
def test_a_whole_exam(cli, at):
    right, wrong = cli.write("right.py", RIGHT), cli.write("wrong.py", WRONG)
    started = at("09:00", "exam", "start", "-p", "total", "-p", "15683", "--json", code=0).json
    assert started["ends_at"] == "2026-03-07T13:00:00+09:00"
    assert all((cli.folder / file).is_file() for file in started["files"])
    assert "already running" in at("09:01", "exam", "start", code=2).err

    failed = at("09:30", "submit", "total", wrong, "--json", code=1).json
    assert (failed["verdict"], failed["failure"]["input"]) == ("WA", None)
    assert 0 < failed["tests_passed"] < failed["tests_total"]
    at("10:15", "submit", "total", right, code=0)
    status = at("11:00", "exam", "status", code=0).out
    assert "2:00:00 left" in status and "solved after 1:15:00" in status and "2/10" in status

    late = at("13:00", "submit", EXAMPLES / "cctv.py", "--json", code=0).json
    assert "does not count" in late["warnings"][0]
    assert "Smallest failing input" in at("13:05", "exam", "status", code=0).out
    debrief = at("14:00", "exam", "finish", "--json", code=0).json
    first, second = debrief["problems"]
    assert (debrief["solved"], debrief["finished_at"]) == (1, started["ends_at"])
    assert (first["seconds_to_ac"], second["submissions"]) == (75 * 60, [])
    assert first["submissions"][0]["failure"]["input"] == WRONG_ON
    at("14:01", "gen", "total", code=0)


@pytest.mark.slow
def test_no_command_gives_a_failing_input_away(cli, at):
    leaky = """
        import sys
        print("LEAK"[::-1], sys.stdin.read(), file=sys.stderr)
        raise ValueError("LEAK"[::-1])
    """
    file = cli.write("solutions/total.py", leaky)
    at("08:00", "submit", file, code=1)
    at("09:00", "exam", "start", "-p", "total", code=0)
    cli.write("solutions/total.py", leaky.replace("import sys", "import os; sys = os.sys"))
    for command in (
        "submit solutions/total.py --all",
        "submit solutions/total.py --json",
        "inspect 1",
        "inspect 2",
        "inspect 2 --json",
        "diff 1 2",
        "exam status",
        "exam status --json",
        "history --json",
        "case list --json",
        "rejudge total",
        "import solutions",
        "import solutions --json",
        "report --out report.html",
    ):
        run = at("09:10", *command.split())
        assert run.code in (0, 1, 2)
        assert not any(secret in run.out + run.err for secret in ("KAEL", "sample-1", "1\\n0")), (
            command
        )
    assert "KAEL" not in (cli.folder / "report.html").read_text(encoding="utf-8")
    for command in ("case list", "case remove 1"):
        assert "hidden until the exam ends" in at("09:10", *command.split()).err
    assert "KAEL" in at("09:20", "exam", "finish", code=0).out


@pytest.mark.slow
def test_aids_are_refused_only_for_the_exams_problems(cli, at):
    file = cli.write("a.py", WRONG)
    at("09:00", "exam", "start", "-p", "total", code=0)
    for command in (
        "stress total a.py",
        "submit total a.py --watch",
        "trace total",
        "gen total",
        "solve total",
        "problem verify total",
        "problem export total --out x",
    ):
        assert "while the exam runs" in at("09:05", *command.split(), code=2).err
    at("09:05", "run", "total", file, code=0)
    own = at("09:05", "run", "total", file, "--input", "-", "--json", stdin=WRONG_ON, code=0).json
    assert (own["output"], own["tests_passed"], own["verdict"]) == ("76\n", 0, None)
    assert "not checked" in at("09:05", "run", "total", file, "-i", "-", stdin=WRONG_ON).out
    at("09:05", "gen", "cctv", code=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("print()\n" + RIGHT, "PE"),
        ("input = open('input.txt').readline\n" + RIGHT, "RE"),
        ("from itertools import product\n" + RIGHT, "CE"),
    ],
)
def test_the_rules_are_strict(cli, at, source, verdict):
    file = cli.write("a.py", source)
    at("08:00", "submit", "total", file, code=0)
    assert (
        at("08:01", "submit", "total", file, "--strict", "--json", code=1).json["verdict"]
        == verdict
    )
    at("09:00", "exam", "start", "-p", "total", code=0)
    assert at("09:01", "submit", "total", file, "--json", code=1).json["verdict"] == verdict


@pytest.mark.slow
def test_the_stack_is_small(cli, total):
    need("g++")
    source = """
        #include <cstdio>
        int main() {
            volatile char big[8 << 20];
            for (int i = 0; i < 8 << 20; i += 512) big[i] = 0;
            int v, sum = big[0];
            for (scanf("%d", &v); scanf("%d", &v) == 1;) sum += v;
            printf("%d", sum);
        }"""
    cli("submit", "total", cli.write("a.cpp", source), code=0)
    assert "1 MB" in cli("submit", "total", "a.cpp", "--strict", "--no-shrink", code=1).out


@pytest.mark.slow
def test_the_profile_is_the_one_at_the_start(cli, home, at):
    (home / "config.toml").write_text(
        "[exam]\nminutes = 30\nmax_submissions = 1\nbanned_imports = []"
    )
    assert "0:30:00 left" in at("09:00", "exam", "start", "-p", "total", code=0).out
    (home / "config.toml").unlink()
    at("09:01", "submit", "total", cli.write("a.py", "import sys\n" + RIGHT), code=0)
    assert "all are used" in at("09:02", "submit", "total", "a.py", code=2).err


@pytest.mark.slow
def test_one_unseen_problem_of_each_kind_is_picked(cli, at):
    assert "no exam yet" in at("08:00", "exam", "status", code=2).err
    tags = {row["id"]: row["tags"] for row in cli("list", "--json").json}
    picked = []
    for hour in ("09", "10", "11"):
        exam = at(f"{hour}:00", "exam", "start", "--minutes", 5, "--json", code=0).json
        first, second = (problem["problem"] for problem in exam["problems"])
        assert "simulation" in tags[first] and "commands" in tags[second]
        assert all({"original", "recent"} & {*tags[each]} for each in (first, second))
        picked += [first, second]
    assert len(set(picked)) == 6


@pytest.mark.slow
def test_a_watch_that_began_before_the_exam_uses_up_no_submission(cli, total):
    file = cli.write("a.py", WRONG)
    with cli.start("submit", "total", file, "--watch", "--json", "--no-shrink") as watching:
        try:
            assert b'"WA"' in watching.stdout.readline()
            cli("exam", "start", "-p", "total", code=0)
            cli.write("draft", f"# saved again\n{WRONG}").replace(file)
            said = (line for line in watching.stderr if b"Error" in line)
            assert b"while the exam runs" in next(said)
        finally:
            watching.kill()
    assert cli("exam", "status", "--json").json["problems"][0]["submissions"] == []


@pytest.mark.slow
def test_an_exam_under_a_fast_clock_spoils_no_later_one(cli, at):
    wrong = cli.write("a.py", WRONG)
    at("18:00", "exam", "start", "-p", "cctv", code=0)
    at("18:01", "submit", "total", wrong, "--no-shrink", code=1)
    at("18:05", "exam", "finish", code=0)
    at("09:10", "exam", "start", "-p", "total", code=0)
    assert at("09:11", "submit", "total", wrong, "--json").json["failure"]["input"] is None
    assert [row["id"] for row in at("09:12", "history", "--json").json] == [2, 1]
    status = at("09:12", "exam", "status", "--json").json
    assert (status["id"], status["running"]) == (2, True)
    assert "judge trace total --submission 2" in at("09:13", "exam", "finish").out


@pytest.mark.slow
def test_an_exam_whose_time_was_up_stays_over(at):
    at("09:00", "exam", "start", "-p", "total", "--minutes", 5, code=0)
    for time in ("09:06", "09:02"):
        assert at(time, "exam", "status", "--json").json["running"] is False
    at("09:02", "gen", "total", code=0)


@pytest.mark.slow
def test_of_two_submissions_at_once_only_one_is_the_last(cli, home, total):
    (home / "config.toml").write_text("[exam]\nmax_submissions = 1")
    meeting = """
    def check(self, case, expected, actual):
        import os, time
        (self.folder.parent.parent / f"here-{os.getpid()}").touch()
        while len(list(self.folder.parent.parent.glob("here-*"))) < 2:
            time.sleep(0.01)
\n@hookimpl"""
    add_problem(home, TOTAL.replace("\n@hookimpl", meeting))
    cli("exam", "start", "-p", "total", code=0)
    both = [cli.start("submit", "total", cli.write(f"{n}.py", f"print('{n}')")) for n in "ab"]
    said = [(each.communicate(), each.returncode) for each in both]
    [(out, err)] = [streams for streams, code in said if code == 2]
    assert out == b"" and b"all are used" in err
    assert len(cli("history", "--json").json) == 1
