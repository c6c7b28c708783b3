from dataclasses import dataclass
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.kit import (
    CharGrid,
    Choice,
    Command,
    Commands,
    Format,
    Grid,
    Index,
    Int,
    InvalidInput,
    Line,
    Real,
    Records,
    Row,
    Table,
    Word,
)


class Piece(NamedTuple):
    r: int
    c: int
    side: str


@dataclass
class Game:
    board: list
    pieces: list
    moves: list


GAME = Format(
    Line(Int("n", 1, 4), Int("m", 1, 4), Int("k", 0, "n*m")),
    Grid(Int("board", -1, 9), "n", "m"),
    Table("pieces", "k", Index("r", "n"), Index("c", "m"), Choice("side", "LR"), into=Piece),
    Row(Int("moves", 1, 4), "k"),
    into=Game,
)


@st.composite
def games(draw):
    n, m = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    k = draw(st.integers(0, n * m))

    def exactly(count, item):
        return st.lists(item, min_size=count, max_size=count)

    piece = st.builds(Piece, st.integers(1, n), st.integers(1, m), st.sampled_from("LR"))
    board = exactly(n, exactly(m, st.integers(-1, 9)))
    return Game(draw(board), draw(exactly(k, piece)), draw(exactly(k, st.integers(1, 4))))


@given(games())
def test_what_is_written_is_read_back(game):
    assert GAME.parse(GAME.write(game)) == game


@given(games(), st.sampled_from(["  ", "\t"]), st.sampled_from([" \n", "\n\n", "\n \n "]))
def test_spacing_does_not_matter(game, space, line_end):
    assert GAME.parse("\n" + GAME.write(game).replace(" ", space).replace("\n", line_end)) == game


@given(games(), st.data())
def test_a_bad_value_is_reported_where_it_is(game, data):
    lines = [line.split() for line in GAME.write(game).splitlines()]
    r, c = data.draw(
        st.sampled_from([(r, c) for r, line in enumerate(lines) for c in range(len(line))])
    )
    lines[r][c] = data.draw(st.sampled_from(["99", "-2", "x", "1.0", "0_1", "１", "9" * 5000]))
    with pytest.raises(InvalidInput) as caught:
        GAME.parse("\n".join(map(" ".join, lines)))
    assert (caught.value.line, caught.value.column) == (
        r + 1,
        len(" ".join([*lines[r][:c], ""])) + 1,
    )


@given(st.text(alphabet="012 \n-LR\u3000é", max_size=30))
def test_any_text_is_either_read_or_refused(text):
    try:
        game = GAME.parse(text)
    except InvalidInput as error:
        assert error.line >= 1 and error.column >= 1
    else:
        assert len(GAME.write(game).split()) == len(text.split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 2 0\n0 0\n0 13\n", "line 3, column 3: board[1][1] must be in -1..9, found '13'"),
        ("1 1 1\n0\n1 2 L\n1\n", "line 3, column 3: pieces[0].c must be in 1..1, found '2'"),
        ("1 1 1\n0\n1 1 U\n1\n", "line 3, column 5: pieces[0].side must be one of L R, found 'U'"),
        ("1 2 0\n0\n", "line 2, column 2: the line ends before board[0][1]"),
        ("1 1 0 7\n0\n", "line 1, column 7: the line should end here, found '7'"),
        ("2 1 0\n0\n", "line 3, column 1: the input ends before board[1][0]"),
        ("1 1 0\n0\n\n 5\n", "line 4, column 2: the input should end here, found '5'"),
        ("", "line 1, column 1: the input ends before n"),
    ],
)
def test_errors_say_where_and_what(text, message):
    with pytest.raises(InvalidInput) as caught:
        GAME.parse(text)
    assert str(caught.value) == message


def test_a_named_value_can_be_located():
    text = "1 2 2\n0 0\n1 1 L\n1 2 R\n1 1\n"
    assert GAME.locate(text, "board[0][1]") == (2, 3)
    assert GAME.locate(text, "pieces[1]") == (4, 1)
    assert GAME.locate(text, "pieces[1].side") == (4, 5)
    assert GAME.locate(text, "nothing") == (None, None)


def test_bounds_come_from_the_declaration():
    assert GAME.bounds()[2:5] == ["0 ≤ k ≤ n×m", "-1 ≤ board[i][j] ≤ 9", "1 ≤ r ≤ n"]


class Maze(NamedTuple):
    rows: list


class Mazes(NamedTuple):
    mazes: list


def test_several_cases_of_character_grids():
    maze = Records("mazes", "t", Line(Int("n", 1, 3)), CharGrid("rows", ".#", "n", "n"), into=Maze)
    mazes = Format(Line(Int("t", 1, 2)), maze, into=Mazes)
    text = "2\n1\n#\n2\n.#\n..\n"
    assert mazes.parse(text) == Mazes([Maze(["#"]), Maze([".#", ".."])])
    assert mazes.write(mazes.parse(text)) == text
    with pytest.raises(InvalidInput, match=r"line 3, column 2: mazes\[0\].rows\[0\]\[1\]"):
        mazes.parse("1\n2\n.x\n..\n")


class Add(NamedTuple):
    name: str
    weight: float


class Ask(NamedTuple):
    pass


class Log(NamedTuple):
    commands: list


def test_commands_with_words_and_reals():
    add = Command("add", Word("name", "ab", 1, 3), Real("weight", 0, 9, digits=2), into=Add)
    log = Format(
        Line(Int("q", 1, 9)), Commands("commands", "q", add, Command(2, into=Ask)), into=Log
    )
    assert log.write(log.parse("2\nadd ab 1.5\n2\n")) == "2\nadd ab 1.50\n2\n"
    for bad in ("add abc 1", "add a 1.234", "add a nan", "3", "2 1"):
        with pytest.raises(InvalidInput):
            log.parse(f"1\n{bad}\n")


def test_a_faulty_declaration_is_refused_at_once():
    with pytest.raises(TypeError, match="depends on size"):
        Format(CharGrid("rows", ".", "size", 1), into=Maze)
    with pytest.raises(TypeError, match="do not agree on: extra"):
        Format(Line(Int("extra", 1, 2)), CharGrid("rows", ".", 1, 1), into=Maze)
