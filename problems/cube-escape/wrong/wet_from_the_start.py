# WA: takes a drip's whole line as wet from the start.
# 물방울이 지나갈 칸을 처음부터 모두 젖은 것으로 봅니다.
from collections import defaultdict

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def inside(grid, cell):
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])


def cube_cells(m, top, left):
    north, south, west, east = (2 * top, 2 * (top + m), 2 * left, 2 * (left + m))
    spots = [(2 * i + 1, 2 * j + 1) for i, j in cells(m, m)]
    return (
        [(south - j, east, 2 * m - i) for i, j in spots]
        + [(north + j, west, 2 * m - i) for i, j in spots]
        + [(south, west + j, 2 * m - i) for i, j in spots]
        + [(north, east - j, 2 * m - i) for i, j in spots]
        + [(north + i, west + j, 2 * m) for i, j in spots]
    )


def sides(point):
    y, x, z = point
    steps = ((y % 2, 0, 0), (0, x % 2, 0), (0, 0, z % 2))
    return [(y + s * a, x + s * b, z + s * c) for a, b, c in steps if a + b + c for s in (1, -1)]


def on_table(cell):
    return (2 * cell[0] + 1, 2 * cell[1] + 1, 0)


def wet_from(table, drips):
    wet = {}
    for r, c, d, _v in drips:
        cell, time = ((r, c), 0)
        while inside(table, cell) and (not table[cell[0]][cell[1]]):
            wet[on_table(cell)] = min(time, wet.get(on_table(cell), time))
            cell, time = (moved(cell, (RIGHT, LEFT, DOWN, UP)[d]), time)
    return wet


def run(m, table, faces, drips):
    values = [value for row in faces for value in row]
    cube = cube_cells(m, *find(table, 3)[0])
    free = [point for point, value in zip(cube, values, strict=False) if value != 1]
    touching = defaultdict(list)
    for point in free + [on_table(cell) for cell in find(table, 0, 4)]:
        for side in sides(point):
            touching[side].append(point)
    wet, goal = (wet_from(table, drips), on_table(find(table, 4)[0]))
    ring, time = ({cube[values.index(2)]}, 0)
    seen = set(ring)
    while ring and goal not in ring:
        time += 1
        around = {near for point in ring for side in sides(point) for near in touching[side]}
        ring = {near for near in around - seen if near not in wet or wet[near] > time}
        seen |= ring
    return time if ring else -1


def main():
    n, m, f = map(int, input().split())
    table = [list(map(int, input().split())) for _ in range(n)]
    faces = [list(map(int, input().split())) for _ in range(5 * m)]
    drips = [tuple(map(int, input().split())) for _ in range(f)]
    print(run(m, table, faces, drips))


main()
