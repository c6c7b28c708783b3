"""No command leaves English in its Korean output."""

import re

import pytest

from judge.api import Judge
from judge.cli.catalogue import COMMANDS
from judge.curriculum.techniques import TECHNIQUES
from judge.plugins.discovery import bundled_folders
from tests.support import ROOT

CCTV = ROOT / "problems" / "cctv"
NAMES = """
    Python PyPy Java JavaScript Rust GCC Node Linux Windows macOS Landlock seccomp CPU JSON HTML CSV
    Ctrl VS Code stderr judge cpp java pypy python javascript rust TLE MLE OLE BFS CCTV START END
    SDS Easy Main Solution import sys itertools
"""
"""Names that Korean programmers write in Latin letters. Easy is in an original Korean title."""
NOT_PROSE = [
    r"(?m)^ *\d+ │.*|^[› ] +\d+ │.*|^[ \d]+ [-+ ] .*",  # source code
    r"`[^`\n]+`|'[a-z]+' 명령|oj test|\b(?:DIR|FILE|TEXT)\b",
    r"\bjudge( (?:exam|case|problem))? [a-z]+( [a-z-]+)?",  # a command to type
    r"\S*[/\\]\S*|\S*\w\.[a-z]+\b|(?<!\w)--?[a-z][\w-]*",  # a path, a file or a flag
]
IDS = {origin.name for origin in bundled_folders()} | set(TECHNIQUES)
STORY = """
    next; path; list; list --tag 없는태그; list --level 없음; show cctv; show 없는문제; new cctv
    lesson; lesson 없는기법; hint cctv; gen cctv --seed 1 --out made; solve cctv made/001.in
    solve cctv bad.in; trace cctv; run cctv wrong.py; run cctv right.py --tests made
    submit cctv wrong.py --all; submit cctv wrong.py --no-shrink; submit cctv right.py --all
    stress cctv wrong.py --seed 1; why --submission 1; case add cctv made/001.in; case list
    case remove 2; history; inspect 2; diff cctv; note 1 메모; stats; review; next; rejudge
    report --out a.html; import old --dry-run; import old; backup a.db; restore a.db; repair
    exam start --problem cctv; exam status; hint cctv; submit cctv wrong.py; next; exam finish
    stats; problem new mine; problem lock mine; problem verify mine; problem export mine --out out
    problem import made --id mine-2; debug cctv wrong.py --submission 1 --vscode
"""
TOLD_APART = {"explain", "doctor", "plugins", "serve"}
"""These print code, or other programs' own words, or never end, and have tests of their own."""


def english_in(text, *allowed):
    for pattern in NOT_PROSE:
        text = re.sub(pattern, " ", text)
    known = {*NAMES.split(), *IDS, *allowed}
    words = re.findall(r"[A-Za-z][A-Za-z0-9_-]*", text)
    return {word for word in words if re.search("[A-Za-z]{3}", word) and word not in known}


def test_the_check_finds_english():
    assert english_in("edge-far-corner 2018 H1 morning · Gold cctv `board` judge show cctv") == {
        "edge-far-corner",
        "morning",
        "Gold",
    }


@pytest.mark.slow
def test_every_command_speaks_korean(cli):
    cli.write("wrong.py", (CCTV / "wrong" / "cameras_block_sight.py").read_bytes())
    cli.write("right.py", (CCTV / "solutions" / "model.py").read_bytes())
    cli.write("old/감시.py", (CCTV / "wrong" / "greedy.py").read_bytes())
    cli.write("bad.in", "1 1\n9\n")
    lines, left = [each.strip() for each in re.split("[;\n]", STORY) if each.strip()], {}
    for line in lines:
        run = cli(*line.split(), JUDGE_LANG="ko", COLUMNS="200")
        assert run.code != 3, run.err
        left[line] = english_in(run.out + run.err, "mine", "mine-2", "made", "out", "old")
    assert not any(left.values()), "\n".join(f"{k}: {v}" for k, v in left.items() if v)
    told = {name for name in COMMANDS if any(line.startswith(name) for line in lines)}
    assert told | TOLD_APART == COMMANDS.keys()


@pytest.mark.slow
def test_the_checkups_speak_korean(cli):
    with Judge() as judge:
        plugins = [name for each in judge.plugins() for name in (each.name, *each.languages)]
        checkup = judge.doctor()
    tools = re.findall(r"[\w-]+", " ".join(each.version or "" for each in checkup.languages))
    for command in ("plugins", "doctor"):
        shown = cli(command, JUDGE_LANG="ko", COLUMNS="300").out
        assert english_in(shown, *plugins, *tools, checkup.backend) == set()


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_is_in_korean(cli, command):
    shown = cli(*command.split(), "--help", code=0, JUDGE_LANG="ko").out
    sentences = [line for line in shown.splitlines() if re.search(r"[a-z]+ [a-z]+ [a-z]+\.", line)]
    assert sentences == [] and "사용법:" in shown


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(IDS - set(TECHNIQUES)))
def test_all_that_a_problem_shows_is_in_korean(reader, monkeypatch, name):
    monkeypatch.setenv("JUDGE_LANG", "ko")
    statement, explanation = reader.statement(name), reader.explain(name)
    hints = [reader.hint(name).text for _ in range(3)]
    notes = [piece for note in statement.notes.values() for piece in note if isinstance(piece, str)]
    prose = [piece for piece in statement.pieces if isinstance(piece, str)]
    data = " ".join(f"{each.input} {each.answer}" for each in statement.samples)
    for text in (*hints, *notes, explanation.text):
        assert english_in(text) == set(), text
    for text in (*prose, *statement.bounds):  # Here a name in backticks counts too.
        bare = re.sub(r"`|\(figures/.*\)", " ", text)
        assert english_in(bare, "min", "max", *data.split()) == set(), text
    comments = re.findall(r"(?m)^ *# .*", explanation.solution)
    assert all(re.search("[가-힣]", line) for line in comments)


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    with Judge(tmp_path_factory.mktemp("home")) as judge:
        yield judge
