import pytest

from judge.kit import InvalidInput
from judge.kit.rules import require_border, require_count, require_distinct


def refusal(check, *args, **options):
    with pytest.raises(InvalidInput) as refused:
        check(*args, **options)
    return refused.value


def test_the_first_repeat_is_refused():
    require_distinct([(1, 2), (2, 1)], "twice", at="cells[{}]")
    error = refusal(require_distinct, iter("abcba"), "twice", "중복", at="rows[{}].z")
    assert (error.at, error.reason.en, error.reason.ko) == ("rows[3].z", "twice", "중복")


def test_a_count_includes_both_bounds_and_points_at_the_first_cell_too_many():
    grid = [[1, 0, 2], [0, 2, 1]]
    require_count(grid, [1, 2], "four", least=4, most=4, at="board")
    require_count(grid, [7], "any number", at="board")
    error = refusal(require_count, grid, [1, 2], "at most 2", "2칸 이하", most=2, at="board")
    assert (error.at, error.reason.en) == ("board[1][1]", "at most 2, found 4")
    assert error.reason.ko == "2칸 이하. 지금은 4칸입니다"
    assert refusal(require_count, grid, [2], "none", most=0, at="board").at == "board[0][2]"


def test_too_few_has_no_cell_to_point_at():
    error = refusal(require_count, ["a."], "a", "at least 2", least=2, at="board")
    assert error.at is None
    assert error.reason.en == error.reason.ko == "at least 2, found 1"


@pytest.mark.parametrize(("r", "c"), [(0, 1), (1, 0), (1, 3), (2, 2), (2, 3)])
def test_a_gap_in_any_side_of_the_border_is_refused(r, c):
    grid = [list(row) for row in ("####", "#..#", "####")]
    require_border(grid, "#", "a wall", at="map")
    grid[r][c] = "."
    assert refusal(require_border, grid, "#", "a wall", at="map").at == f"map[{r}][{c}]"
