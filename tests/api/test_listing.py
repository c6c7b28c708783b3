"""What a front end asks for to draw its lists."""

from judge.api import Judge
from tests.support import RIGHT


def test_imports_can_be_left_out_until_they_are_tried(cli):
    cli.write("made/1.in", "2\n1 2\n")
    made = cli.write("made/1.ans", "3\n").parent
    with Judge() as judge:

        def short_list():
            return {each.id for each in judge.problems(untried_imports=False)}

        judge.import_problems(made, id="mine")
        assert {each.id for each in judge.problems()} - short_list() == {"mine"}
        judge.submit("mine", cli.write("a.py", RIGHT))
        assert {each.id for each in judge.problems()} == short_list()
        assert judge.titles("cctv", "gone") == {"cctv": "Camera coverage", "gone": "gone"}
