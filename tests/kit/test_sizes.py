from typing import NamedTuple

import pytest

from judge.kit import (
    CharGrid,
    Choice,
    Command,
    Commands,
    Format,
    Index,
    Int,
    Line,
    PlainText,
    Problem,
    Real,
    Records,
    Rng,
    Row,
    SizeBounds,
    Word,
    require,
)
from judge.kit.formats.sizes import SizeRanges


class Say(NamedTuple):
    word: str


class Weigh(NamedTuple):
    grams: float
    unit: str


class Room(NamedTuple):
    k: int
    start: int
    board: list[str]
    orders: list


class Lists(NamedTuple):
    tests: list


ROOM = Format(
    Line(Int("n", 1, 5), Int("k", 0, "n*n"), Index("start", "n"), Int("q", 1, 50)),
    CharGrid("board", ".#", "n", "n"),
    Commands(
        "orders",
        "q",
        Command(1, Word("word", "ab", 1, 3), into=Say),
        Command(2, Real("grams", -1, 1, digits=2), Choice("unit", ("g", "kg")), into=Weigh),
    ),
    into=Room,
)
LISTS = Format(
    Line(Int("t", 1, 9)),
    Records("tests", "t", Line(Int("n", 1, 3)), Row(Int("a", 0, 9), "n")),
    into=Lists,
)


class Rooms(Problem):
    format = ROOM

    def validate(self, case):
        require(case.board[0][0] == ".", "the corner must be free")


def test_each_size_is_greatest_once_against_the_others_at_their_least():
    assert dict(SizeRanges(ROOM, {}).corners()) == {
        "least": {"n": 1, "k": 0, "q": 1},
        "greatest-n": {"n": 5, "k": 0, "q": 1},
        "greatest-k": {"n": 1, "k": 1, "q": 1},
        "greatest-q": {"n": 1, "k": 0, "q": 50},
    }


def test_a_range_can_be_narrowed_or_left_out():
    corners = dict(SizeRanges(ROOM, SizeBounds(k=None, q=(2, "3*n"))).corners())
    assert corners["greatest-q"] == {"n": 1, "q": 3} and "greatest-k" not in corners
    with pytest.raises(TypeError, match="start, which is no size"):
        SizeRanges(ROOM, SizeBounds(start=None))


def test_the_corners_reach_every_extreme_that_is_wanted():
    ranges, rooms = SizeRanges(ROOM, {}), Rooms()
    texts = [ROOM.write(rooms.extreme_case(Rng(1), sizes)) for _, sizes in ranges.corners()]
    reached = [ends for text in texts for ends in ranges.reached(text)]
    assert len(ranges.wanted()) == 12
    assert all(any(wanted <= ends for ends in reached) for wanted in ranges.wanted())


def test_the_sizes_of_each_case_in_a_multi_case_input_count():
    ranges = SizeRanges(LISTS, {})
    assert dict(ranges.corners())["greatest-n"] == {"t": 1, "n": 3}
    assert {("t", "least"), ("n", "greatest")} in list(ranges.reached("1\n3\n7 8 9\n"))


def test_plain_text_has_no_sizes():
    assert list(SizeRanges(PlainText(), {}).corners()) == []


@pytest.mark.parametrize("seed", range(20))
def test_a_drawn_case_is_valid_and_repeatable(seed):
    case = Rooms().drawn(Rng(seed))
    assert ROOM.parse(ROOM.write(case)) == case == Rooms().drawn(Rng(seed))
    assert case.board[0][0] == "."


def test_a_drawn_case_takes_the_values_given_within_their_bounds():
    case = Rooms().drawn(Rng(1), n=2, k=99, q=(7, 8), board=".", orders=2, unit=["kg"])
    assert (case.k, case.board) == (4, ["..", ".."])
    assert len(case.orders) in (7, 8) and {order.unit for order in case.orders} == {"kg"}


def test_drawing_names_what_went_wrong():
    with pytest.raises(TypeError, match="no value named bord"):
        Rooms().drawn(Rng(1), bord=".")
    with pytest.raises(ValueError, match="the corner must be free"):
        Rooms().drawn(Rng(1), n=1, q=1, board="#")
