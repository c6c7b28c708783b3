import pytest

from judge.grading.shrinking.descent import shrink
from judge.programs.traits import ExactText


def is_valid(text, numbers):
    """Its header gives the rows and columns of a grid, or one number for a square or a string."""
    header, *rows = text.splitlines()
    sizes = [int(word) for word in header.split() if word.isdigit()]
    if not rows or len(sizes) != numbers or {len(row) for row in rows} != {sizes[-1]}:
        return False
    return len(rows) == sizes[0] or len(rows) == 1 == len(sizes)


@pytest.mark.parametrize(
    ("text", "smallest"),
    [
        ("12\n.......#....\n", "1\n#\n"),
        ("3 5\n.....\n...#.\n.....\n", "1 1\n#\n"),
        ("4\n....\n....\n..#.\n....\n", "1\n#\n"),
    ],
)
def test_characters_are_deleted_together_with_their_count(text, smallest):
    numbers = len(text.partition("\n")[0].split())

    def first_failure(candidates):
        return next((each for each in candidates if "#" in each and is_valid(each, numbers)), None)

    assert shrink(ExactText(), text, first_failure) == smallest
