# WA: lets an arm go on over open water.
# 빈 물을 지나서도 그물을 계속 뻗습니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
UP_RIGHT = (-1, 1)
DOWN_RIGHT = (1, 1)
DOWN_LEFT = (1, -1)
UP_LEFT = (-1, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def filled(rows, columns, value):
    return [[value] * columns for _ in range(rows)]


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


def netted(pond, cell, k):
    area = [cell]
    for dr, dc in (UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT):
        r, c = cell
        for _ in range(k):
            r, c = (r + dr, c + dc)
            if pond[r][c] >= 0:
                area.append((r, c))
            if pond[r][c] < 0:
                break
    return area


def run(n, m, k, c, board):
    pond, total = (framed(board, -1), 0)
    around = {cell: neighbours(pond, cell) for cell in find(pond, *range(101))}
    until = filled(n + 2, n + 2, -1)
    for week in range(m):
        green = [(y, x) for y, x in around if pond[y][x]]
        if not green:
            break
        for y, x in green:
            pond[y][x] += sum((pond[a][b] > 0 for a, b in around[y, x]))
        before = copied(pond)
        for y, x in green:
            free = [(a, b) for a, b in around[y, x] if not before[a][b] and until[a][b] < week]
            for a, b in free:
                pond[a][b] += before[y][x] // len(free)
        areas = (netted(pond, (y, x), k) for y, x in around if pond[y][x])
        for y, x in max(areas, key=lambda area: sum((pond[a][b] for a, b in area))):
            total += pond[y][x]
            pond[y][x], until[y][x] = (0, week + c)
    return total


def main():
    n, m, k, c = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(run(n, m, k, c, board))


main()
