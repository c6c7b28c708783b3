from judge.kit import Board, Look, Tone, Trace
from judge.kit.grid import (
    DOWN,
    EIGHT,
    EIGHT_FROM_LEFT,
    FOUR,
    LEFT,
    RIGHT,
    Die,
    cells,
    distances,
    framed,
    manhattan,
    opposite,
    regions,
    rotated,
    spiral,
    winding,
)


def test_the_spiral_enters_every_cell_but_the_centre():
    steps = list(spiral(5))
    assert steps[:3] == [((2, 1), LEFT), ((3, 1), DOWN), ((3, 2), RIGHT)]
    assert steps[-1] == ((0, 0), LEFT)
    assert sorted([(2, 2), *(cell for cell, _ in steps)]) == cells(5, 5)


def test_rotation_is_clockwise():
    assert rotated([[1, 2, 3], [4, 5, 6]]) == [[4, 1], [5, 2], [6, 3]]
    assert rotated([[1, 2]], -1) == [[2], [1]]


def test_searches_respect_walls():
    grid = [".#.", "..#"]
    assert distances(grid, [(0, 0)], ".".__eq__) == {(0, 0): 0, (1, 0): 1, (1, 1): 2}
    assert [len(region) for region in regions(grid, str.__eq__)] == [3, 1, 1, 1]


def test_both_rings_of_directions_run_clockwise():
    assert EIGHT_FROM_LEFT[0] == LEFT
    assert EIGHT_FROM_LEFT[2:] + EIGHT_FROM_LEFT[:2] == EIGHT


def test_manhattan_is_the_distance_on_an_open_grid():
    steps = distances(["...."] * 3, [(1, 2)], ".".__eq__)
    assert steps == {cell: manhattan(cell, (1, 2)) for cell in cells(3, 4)}


def test_a_frame_goes_round_a_copy():
    grid = framed(["ab"], "#")
    grid[0][1] = "!"
    assert ["".join(row) for row in grid] == ["#!##", "#ab#", "####"]


def test_a_winding_corridor_is_one_path():
    assert ["".join(row) for row in winding(4, ".", "#")] == ["....", "###.", "....", ".###"]
    for side in range(1, 9):
        grid = winding(side, 1, 0)
        assert list(distances(grid, [(0, 0)], bool).values()) == list(range(sum(map(sum, grid))))


def test_a_die_rolls_back():
    die = Die(top=1, bottom=6, north=2, south=5, east=3, west=4)
    assert (die.rolled(RIGHT).east, die.rolled(DOWN).south) == (1, 1)
    assert all(die.rolled(way).rolled(opposite(way)) == die for way in FOUR)


def test_a_trace_that_is_off_asks_for_nothing():
    trace = Trace()
    assert not trace and not trace.step()


def test_a_trace_keeps_a_window_of_steps_and_counts_the_rest():
    trace, grid = Trace(frames=2, first=3), [[0]]
    for grid[0][0] in range(1, 10):
        if trace.step():
            trace.show("step", Board(grid))
    assert [(f.step, f.panels[0].cells[0][0].text) for f in trace.frames] == [(3, "3"), (4, "4")]
    assert trace.steps == 9


def test_a_large_board_is_cropped_around_the_action():
    trace = Trace(frames=1, window=3)
    trace.show("", Board([[0] * 50] * 50, {0: Look(".")}, marks={(49, 20): Tone.RED}))
    [panel] = trace.frames[0].panels
    assert (panel.origin, panel.full_size) == ((47, 19), (50, 50))
    assert panel.cells[2] == (Look("."), Look(".", Tone.RED), Look("."))
