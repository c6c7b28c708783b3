"""JSON fields and exit codes stay. ``python -m tests.released.test_json`` adds today's."""

import json
import os
import tempfile
from pathlib import Path

import pytest

from tests.released.shapes import breaks, shape_of
from tests.released.stories import STORIES
from tests.released.test_names import surface
from tests.support import Cli, add_problem

SNAPSHOTS = Path(__file__).with_name("json")


def snapshot_file(command):
    return SNAPSHOTS / f"{command.replace(' ', '-')}.json"


def snapshot(command):
    """From each variant to its ``story``, ``exit_code`` and ``shape``."""
    file = snapshot_file(command)
    return json.loads(file.read_bytes()) if file.exists() else {}


def play(story, cli, home):
    seen = {}

    def pin(command, variant, *rest, **env):
        run = cli(*command.split(), *rest, "--json", **env)
        assert run.raw, (command, variant, run.err)
        shape = shape_of(run.json)
        seen[command, variant] = {"story": story.__name__, "exit_code": run.code, "shape": shape}

    (home / "config.toml").write_text("shrink_seconds = 120\n")
    add_problem(home)
    story(cli, home, pin)
    return seen


def pinned_variants():
    commands = (file.stem.replace("-", " ") for file in SNAPSHOTS.glob("*.json"))
    return {(name, variant): pin for name in commands for variant, pin in snapshot(name).items()}


@pytest.mark.slow
@pytest.mark.parametrize("story", STORIES)
def test_no_field_or_exit_code_has_changed(story, cli, home):
    seen = play(story, cli, home)
    pins = {key: pin for key, pin in pinned_variants().items() if pin["story"] == story.__name__}
    assert seen.keys() == pins.keys()
    faults = []
    for (command, variant), today in seen.items():
        pinned, label = pins[command, variant], f"{command} ({variant})"
        variants = [each["shape"] for each in snapshot(command).values()]
        faults += [f"{label}: {why}" for why in breaks(pinned["shape"], today["shape"], variants)]
        if today["exit_code"] != pinned["exit_code"]:
            faults.append(f"{label}: exit code {today['exit_code']}, not {pinned['exit_code']}")
    assert faults == []


def test_every_command_that_prints_json_has_a_snapshot_that_is_played():
    commands = {
        line[len("judge ") : -len(" --json")] for line in surface() if line.endswith("--json")
    }
    pins = pinned_variants()
    assert commands == {command for command, _ in pins}
    assert {pin["story"] for pin in pins.values()} == {story.__name__ for story in STORIES}


BEFORE = {"rows": [{"id": 1, "verdict": "AC"}, {"id": 2, "verdict": None}], "mean": 0.5, "x": None}


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ({"added": 1}, 0),
        ({"mean": 1}, 0),
        ({"x": "now known"}, 0),
        ({"rows": [{"id": 1, "verdict": "AC", "added": 1}]}, 0),
        ({"mean": "0.5"}, 1),
        ({"mean": None}, 1),
        ({"rows": [{"id": 1.5, "verdict": "AC"}]}, 1),
        ({"rows": [{"id": 1, "verdict": "accepted"}]}, 1),
        ({"rows": [{"id": 1, "verdict": "AC"}, {"id": 2}]}, 1),
        ({"rows": [{"id": 1, "verdict": "AC"}, {"id": None, "verdict": None}]}, 1),
        ({"rows": [{"number": 1, "verdict": "AC"}]}, 1),
        ({"rows": []}, 3),
    ],
)
def test_only_additions_are_compatible(change, faults):
    assert len(list(breaks(shape_of(BEFORE), shape_of(BEFORE | change)))) == faults


def record(story, folder):
    """Adds variants and fields, and changes nothing that is there."""
    home, work = folder / "home", folder / "work"
    home.mkdir()
    work.mkdir()
    os.environ.update(JUDGE_HOME=str(home), JUDGE_LANG="en")
    for (command, variant), today in play(story, Cli(work), home).items():
        variants = snapshot(command)
        pinned = variants.setdefault(variant, today)
        pinned["shape"] = dict(sorted((today["shape"] | pinned["shape"]).items()))
        text = json.dumps(variants, ensure_ascii=False, indent=1) + "\n"
        snapshot_file(command).write_bytes(text.encode())


if __name__ == "__main__":
    for story in STORIES:
        with tempfile.TemporaryDirectory() as folder:
            record(story, Path(folder))
