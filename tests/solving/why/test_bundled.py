"""Slips in a plain solution to a bundled problem."""

import pytest

FINE_DUST = """\
R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
top = next(r for r in range(R) if room[r][0] == -1)
def spread():
    gain = [[0] * C for _ in range(R)]
    for r in range(R):
        for c in range(C):
            if room[r][c] >= 5:
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < R and 0 <= nc < C and room[nr][nc] != -1:
                        gain[nr][nc] += room[r][c] // 5
                        gain[r][c] -= room[r][c] // 5
    for r in range(R):
        for c in range(C):
            room[r][c] += gain[r][c]
def blow(row, edge):
    step = 1 if edge > row else -1
    path = [(row, c) for c in range(1, C)]
    path += [(r, C - 1) for r in range(row + step, edge + step, step)]
    path += [(edge, c) for c in range(C - 2, -1, -1)]
    path += [(r, 0) for r in range(edge - step, row, -step)]
    carried = 0
    for r, c in path:
        room[r][c], carried = carried, room[r][c]
for _ in range(T):
    spread()
    blow(top, 0)
    blow(top + 1, R - 1)
print(sum(map(sum, room)) + 2)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "slip", "step", "function"),
    [
        (">= 5:", "> 5:", "spread", "spread"),
        # The wind is then never right, which looks like being merged with the next spreading.
        ("range(C - 2, -1, -1)", "range(C - 2, 0, -1)", "blow", "blow"),
    ],
)
def test_the_step_with_the_slip_is_named(cli, home, right, slip, step, function):
    (home / "config.toml").write_text("shrink_seconds = 120\n")
    file = cli.write("a.py", FINE_DUST.replace(right, slip))
    found = cli("why", "fine-dust", file, "--json", code=1).json["divergence"]
    assert (found["variable"], found["step_id"], found["function"]) == ("room", step, function)
