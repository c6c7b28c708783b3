# WA: uses the same order for both steps.
# 두 걸음에 같은 방향 순서를 씁니다.
from collections import deque

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def neighbours(grid, cell, directions=FOUR):
    (r, c), rows, columns = (cell, len(grid), len(grid[0]))
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def distances(grid, starts, passable):
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        cell = queue.popleft()
        for near in neighbours(grid, cell):
            if near not in steps and passable(grid[near[0]][near[1]]):
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


UPRIGHT, SIDEWAYS = ((UP, DOWN, LEFT, RIGHT), (LEFT, RIGHT, UP, DOWN))


def seen_from(here, way, cell):
    dr, dc = (cell[0] - here[0], cell[1] - here[1])
    return (dr * way[0] + dc * way[1], dr * way[1] + dc * way[0])


def is_lit(spot, casting):
    ahead, side = spot
    return abs(side) <= ahead > 0 and (
        not any(
            (
                f < ahead
                and (side == 0 if s == 0 else side * s > 0 and 0 <= abs(side) - abs(s) <= ahead - f)
                for f, s in casting
            )
        )
    )


def beam(here, way, moths):
    casting = []
    for spot in sorted(seen_from(here, way, moth) for moth in moths):
        if is_lit(spot, casting):
            casting.append(spot)
    return casting


def flown(moth, here, way, casting):
    if is_lit(seen_from(here, way, moth), casting):
        return moth
    for order in (UPRIGHT, UPRIGHT):
        for step in order:
            near = moved(moth, step)
            nearer = manhattan(near, here) < manhattan(moth, here)
            if nearer and (not is_lit(seen_from(here, way, near), casting)):
                moth = near
                break
    return moth


def run(sr, sc, er, ec, moths, board):
    here, lines = ((sr, sc), [])
    steps = distances(board, [(er, ec)], lambda value: not value)
    if here not in steps:
        return [[-1]]
    for left in range(steps[here] - 1, 0, -1):
        here = next(near for near in neighbours(board, here, UPRIGHT) if steps.get(near) == left)
        moths = [moth for moth in moths if moth != here]
        beams = {way: beam(here, way, moths) for way in UPRIGHT}
        way, casting = max(beams.items(), key=lambda each: len(each[1]))
        after = [flown(moth, here, way, casting) for moth in moths]
        lines.append([sum(map(manhattan, moths, after)), len(casting), after.count(here)])
        moths = [moth for moth in after if moth != here]
    return [*lines, [0]]


def main():
    n, _m = map(int, input().split())
    sr, sc, er, ec = map(int, input().split())
    values = list(map(int, input().split()))
    moths = [tuple(values[at : at + 2]) for at in range(0, len(values), 2)]
    board = [list(map(int, input().split())) for _ in range(n)]
    for line in run(sr, sc, er, ec, moths, board):
        print(*line)


main()
