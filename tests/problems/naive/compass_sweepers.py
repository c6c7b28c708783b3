"""A naive solver for compass-sweepers, written from the statement alone."""

from dataclasses import dataclass

Cell = tuple[int, int]
STEPS = {1: (-1, 0), 2: (0, 1), 3: (1, 0), 4: (0, -1)}


@dataclass
class Robot:
    number: int
    pivot: Cell
    brush: Cell
    score: int = 0


def away(cell: Cell, direction: int, distance: int = 1) -> Cell:
    return cell[0] + STEPS[direction][0] * distance, cell[1] + STEPS[direction][1] * distance


def feet(robots: list[Robot]) -> list[Cell]:
    return [robot.pivot for robot in robots] + [robot.brush for robot in robots]


def swing(robot: Robot, other_feet: list[Cell], leaves: dict[Cell, int], trees: set[Cell]) -> None:
    r, c = robot.pivot
    down, right = robot.brush[0] - r, robot.brush[1] - c
    clockwise, anticlockwise = (r + right, c - down), (r - right, c + down)
    allowed = []
    for new in (clockwise, anticlockwise):
        rows, columns = zip(robot.pivot, robot.brush, new, strict=True)
        square = [
            (row, column)
            for row in range(min(rows), max(rows) + 1)
            for column in range(min(columns), max(columns) + 1)
        ]
        in_yard = new in leaves or new in trees
        if in_yard and new not in other_feet and not any(cell in trees for cell in square):
            swept = [cell for cell in square if cell not in other_feet]
            allowed.append((sum(leaves[cell] for cell in swept), new == clockwise, new, swept))
    if allowed:
        gathered, _, robot.brush, swept = max(allowed)
        for cell in swept:
            leaves[cell] = 0
        leaves[robot.brush] = gathered


def blow(
    wind: int, p: int, all_feet: list[Cell], leaves: dict[Cell, int], trees: set[Cell]
) -> None:
    down, right = STEPS[wind]
    for cell in sorted(leaves, key=lambda cell: cell[0] * down + cell[1] * right, reverse=True):
        if 1 <= leaves[cell] < p and cell not in all_feet:
            target = away(cell, wind)
            if target in trees or target in all_feet:
                continue
            if target not in leaves:
                leaves[cell] = 0
            elif leaves[target] < leaves[cell]:
                leaves[target] += leaves[cell]
                leaves[cell] = 0


def solve(text: str) -> str:
    read = map(int, text.split()).__next__
    n, m, k, p, t = read(), read(), read(), read(), read()
    board = {(r, c): read() for r in range(1, n + 1) for c in range(1, m + 1)}
    trees = {cell for cell in board if board[cell] == -1}
    leaves = {cell: board[cell] for cell in board if cell not in trees}
    robots = []
    for number in range(1, k + 1):
        pivot = read(), read()
        robots.append(Robot(number, pivot, away(pivot, read(), read())))
    for _ in range(t):
        for tree in trees:
            for direction in STEPS:
                if away(tree, direction) in leaves:
                    leaves[away(tree, direction)] += 1

        for robot in sorted(robots, key=lambda robot: (robot.score, robot.number)):
            swing(robot, feet([other for other in robots if other is not robot]), leaves, trees)
            robot.pivot, robot.brush = robot.brush, robot.pivot

        for robot in robots:
            total = leaves[robot.pivot] + leaves[robot.brush]
            if total >= p:
                robot.score += total
                leaves[robot.pivot] = leaves[robot.brush] = 0

        blow(read(), p, feet(robots), leaves, trees)
    scores = " ".join(str(robot.score) for robot in robots)
    return f"{scores}\n{sum(leaves.values())}\n"
