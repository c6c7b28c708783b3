"""A naive solver for mudflat-crabs, written from the statement alone."""

from dataclasses import dataclass

Cell = tuple[int, int]
STEPS = {1: (-1, 0), 2: (0, 1), 3: (1, 0), 4: (0, -1)}
CLOCKWISE = {1: 2, 2: 3, 3: 4, 4: 1}
ANTICLOCKWISE = {1: 4, 2: 1, 3: 2, 4: 3}
OPPOSITE = {1: 3, 2: 4, 3: 1, 4: 2}


@dataclass
class Crab:
    number: int
    cell: Cell
    facing: int
    weight: int


def beside(cell: Cell, direction: int) -> Cell:
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def wet_cells(height: dict[Cell, int], n: int, level: int) -> set[Cell]:
    wet: set[Cell] = set()
    while more := [
        cell
        for cell in height
        if height[cell] < level
        and cell not in wet
        and (cell[0] == n or any(beside(cell, d) in wet for d in STEPS))
    ]:
        wet.update(more)
    return wet


def walk(crabs: list[Crab], height: dict[Cell, int], food: dict[Cell, int]) -> None:
    pushed = set()
    for crab in sorted(crabs, key=lambda crab: (-crab.weight, crab.number)):
        if crab.number in pushed:
            continue
        standing = {other.cell: other for other in crabs}
        open_sides = []
        for side in (CLOCKWISE[crab.facing], ANTICLOCKWISE[crab.facing]):
            target = past = beside(crab.cell, side)
            line = []
            while past in standing:
                line.append(standing[past])
                past = beside(past, side)
            if (
                target in height
                and past in height
                and height[target] <= height[crab.cell] + 2
                and sum(other.weight for other in line) <= crab.weight
            ):
                merit = (food[target], len(line), side == CLOCKWISE[crab.facing])
                open_sides.append((merit, side, line))
        if open_sides:
            _, side, line = max(open_sides)
            crab.cell = beside(crab.cell, side)
            for other in line:
                other.cell = beside(other.cell, side)
                other.facing = OPPOSITE[side]
                pushed.add(other.number)


def solve(text: str) -> str:
    read = map(int, text.split()).__next__
    n, m, k, t = read(), read(), read(), read()
    height = {(r, c): read() for r in range(1, n + 1) for c in range(1, m + 1)}
    food = dict.fromkeys(height, 0)
    crabs = [Crab(number, (read(), read()), read(), read()) for number in range(1, k + 1)]
    for _ in range(t):
        level = read()
        wet = wet_cells(height, n, level)
        for cell in wet:
            food[cell] += level - height[cell]

        walk(crabs, height, food)

        hungry = []
        for crab in crabs:
            if crab.cell in wet:
                crab.weight = max(1, crab.weight - 1)
            elif food[crab.cell] > 0:
                eaten = min(5, food[crab.cell])
                food[crab.cell] -= eaten
                crab.weight += eaten
            else:
                hungry.append(crab)

        diggers = [crab for crab in hungry if height[crab.cell] >= 1]
        for crab in diggers:
            height[crab.cell] -= 1
            behind = beside(crab.cell, OPPOSITE[crab.facing])
            if behind in height:
                height[behind] += 1
        for crab in hungry:
            crab.facing = CLOCKWISE[crab.facing]
    return "".join(f"{crab.cell[0]} {crab.cell[1]} {crab.weight}\n" for crab in crabs)
