# WA: walks through other goats.
# 다른 염소를 뚫고 지나갑니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def copied(grid):
    return [list(row) for row in grid]


def framed(grid, value):
    edge = [value] * len(grid[0])
    return [[value, *row, value] for row in (edge, *grid, edge)]


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def neighbours(grid, cell, directions=FOUR):
    (r, c), rows, columns = (cell, len(grid), len(grid[0]))
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def nearest(field, start, taken):
    seen, ring = ({start}, {start})
    while ring:
        weedy = [(r, c) for r, c in ring if field[r][c] > 0 and (r, c) not in taken - {start}]
        if weedy:
            return min(weedy)
        around = ((r + dr, c + dc) for r, c in ring for dr, dc in FOUR)
        ring = {(r, c) for r, c in around if field[r][c] >= 0} - seen
        seen |= ring
    return start


def graze(field, goat):
    bites = {(r, c): min(20, max(0, field[r][c])) for r, c in (goat, *neighbours(field, goat))}
    del bites[min(neighbours(field, goat, (LEFT, UP, RIGHT, DOWN)), key=bites.__getitem__)]
    for (r, c), bite in bites.items():
        field[r][c] -= bite


def seeded(field):
    after = copied(field)
    for r, c in find(field, 0):
        after[r][c] = sum((max(0, field[r + dr][c + dc]) for dr, dc in FOUR)) // 10
    return after


def run(t, board, goats):
    field, goats, totals = (framed(board, -1), goats[:], [])
    for _day in range(t):
        for at, goat in enumerate(goats):
            goats[at] = nearest(field, goat, set(goats))
        for goat in goats:
            graze(field, goat)
        field = [[value + 5 * (value > 0) for value in row] for row in field]
        field = seeded(field)
        totals.append(sum(max(0, value) for row in field for value in row))
    return totals


def main():
    n, k, t = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    goats = [tuple(map(int, input().split())) for _ in range(k)]
    for line in run(t, board, goats):
        print(line)


main()
