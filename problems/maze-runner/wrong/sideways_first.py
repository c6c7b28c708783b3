# WA: tries the sideways step first.
# 좌우 걸음을 먼저 시도합니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def copied(grid):
    return [list(row) for row in grid]


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def neighbours(grid, cell, directions=FOUR):
    (r, c), rows, columns = (cell, len(grid), len(grid[0]))
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def stepped(ice, cell, hole):
    for r, c in neighbours(ice, cell, (LEFT, RIGHT, UP, DOWN)):
        if not ice[r][c] and manhattan((r, c), hole) < manhattan(cell, hole):
            return (r, c)
    return cell


def square_round(cell, hole):
    reach = max(abs(cell[0] - hole[0]), abs(cell[1] - hole[1]))
    return (reach, max(0, max(cell[0], hole[0]) - reach), max(0, max(cell[1], hole[1]) - reach))


def run(k, board, penguins, y, x):
    hole, steps = ((y - 1, x - 1), 0)
    walking = [(r - 1, c - 1) for r, c in penguins]
    for _second in range(k):
        after = [stepped(board, cell, hole) for cell in walking]
        steps += sum(map(manhattan, walking, after))
        walking = [cell for cell in after if cell != hole]
        if not walking:
            break
        reach, top, left = min(square_round(cell, hole) for cell in walking)
        goes = {
            (top + i, left + j): (top + j, left + reach - i) for i, j in cells(reach + 1, reach + 1)
        }
        before = copied(board)
        for (r, c), (to_r, to_c) in goes.items():
            board[to_r][to_c] = max(0, before[r][c] - 1)
        walking, hole = ([goes.get(cell, cell) for cell in walking], goes[hole])
    return [[steps], [hole[0] + 1, hole[1] + 1]]


def main():
    n, m, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    penguins = [tuple(map(int, input().split())) for _ in range(m)]
    y, x = map(int, input().split())
    for line in run(k, board, penguins, y, x):
        print(*line)


main()
