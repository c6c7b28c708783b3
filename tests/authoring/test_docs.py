import re
from dataclasses import dataclass, fields

import pytest

from judge import hookspecs, kit, testing
from judge.kit import grid, rules
from tests.authoring.tutorial import follow
from tests.support import ROOT, public_names

PAGE = (ROOT / "docs" / "author-api.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "names",
    [
        [*kit.__all__, *rules.__all__, *testing.__all__],
        public_names(grid),
        [name for name in vars(hookspecs) if name.startswith("judge_")],
        [*vars(kit.Problem), *kit.Problem.__annotations__, *vars(kit.Rng), *kit.Tone.__members__],
        [each.name for kind in (kit.Limits, kit.Board, kit.Mismatch) for each in fields(kind)],
    ],
    ids=["exports", "grid", "hooks", "members", "fields"],
)
def test_the_reference_names_the_whole_api(names):
    prose = re.sub(r"(?ms)^(`{3,}).*?^\1$", "", PAGE)
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", prose))))
    assert names and [name for name in names if name[0] != "_" and name not in code] == []


def test_the_references_format_example_works():
    names = {**vars(kit), "dataclass": dataclass}
    exec(re.search(r"(?s)```python\n(.*?)```", PAGE)[1], names)
    assert names["POND"].parse("1 2 1\n3 4\n1 2\n") == names["Pond"]([[3, 4]], [(1, 2)])


@pytest.mark.slow
def test_the_tutorial_runs_as_written(tmp_path, monkeypatch):
    cli, runs = follow(tmp_path, monkeypatch)
    checks = runs["judge problem verify night-lamps"].out.splitlines()[1:]
    assert len(checks) == 10 and all(line.startswith("  ✓") for line in checks)

    wrong, right = (cli("inspect", number, "--json").json for number in (2, 1))
    assert (right["verdict"], wrong["verdict"]) == ("AC", "WA")
    assert wrong["failure"]["input"] == "3\n1 0 1\n"
    other = cli.write("other.py", r"print('2\n5 2')")
    assert (cli.folder / "samples" / "1.ans").read_text() == "2\n2 6\n"
    sample, saved = cli("run", "night-lamps", other, "--json").json["tests"]
    assert (sample["verdict"], saved["verdict"]) == ("AC", "WA")
