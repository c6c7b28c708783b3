import pytest


def problems(cli, *words):
    started = cli("exam", "start", "--lang", "python", "--json", *words, code=0).json
    return [each["problem"] for each in started["problems"]]


@pytest.mark.parametrize("name", ["2024 H1 morning", "2024년 상반기 오전", "2024 h1 am"])
def test_a_past_sitting_is_replayed_with_its_simulation_first(cli, name):
    assert problems(cli, "--replay", name) == ["ruins", "tour-packages"]


def test_an_unknown_sitting_lists_the_known_ones(cli):
    refused = cli("exam", "start", "--replay", "2024", code=2).err
    assert "No sitting is called '2024'" in refused and "2024 H1 AM" in refused
    assert "not both" in cli("exam", "start", "--replay", "x", "-p", "cctv", code=2).err.lower()


def test_an_exam_of_functions_has_its_first_problem_in_cases(cli):
    first, second = problems(cli, "--style", "functions")
    folder = cli.folder / "submissions" / "exam-1"
    assert "#{tc}" in (folder / f"{first}.py").read_text()
    assert "def init(" in (folder / second / "solution.py").read_text()
