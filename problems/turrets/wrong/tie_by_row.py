# WA: breaks the last tie by row.
# 마지막 동률을 행으로 정합니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
UP_RIGHT = (-1, 1)
DOWN_RIGHT = (1, 1)
DOWN_LEFT = (1, -1)
UP_LEFT = (-1, -1)
EIGHT = (UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT)


def filled(rows, columns, value):
    return [[value] * columns for _ in range(rows)]


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def around(board, cell, ways):
    near = [((cell[0] + dr) % len(board), (cell[1] + dc) % len(board[0])) for dr, dc in ways]
    return [(r, c) for r, c in near if board[r][c]]


def grazed(board, start, target):
    paths = {start: []}
    queue = [start]
    for cell in queue:
        for near in around(board, cell, (RIGHT, DOWN, LEFT, UP)):
            if near == target:
                return paths[cell]
            if near not in paths:
                paths[near] = [*paths[cell], near]
                queue.append(near)
    return [cell for cell in around(board, target, EIGHT) if cell != start]


def run(n, m, k, board):
    attacked = filled(n, m, 0)
    for turn in range(1, k + 1):
        ranks = [
            (board[r][c], -attacked[r][c], -r - c, -r, (r, c))
            for r, c in cells(n, m)
            if board[r][c]
        ]
        if len(ranks) == 1:
            break
        (y, x), target = (min(ranks)[-1], max(ranks)[-1])
        board[y][x] += n + m
        attacked[y][x] = turn
        losses = dict.fromkeys(grazed(board, (y, x), target), board[y][x] // 2)
        losses[target], losses[y, x] = (board[y][x], 0)
        for (r, c), loss in losses.items():
            board[r][c] = max(0, board[r][c] - loss)
        for r, c in cells(n, m):
            if board[r][c] and (r, c) not in losses:
                board[r][c] += 1
    return max(map(max, board))


def main():
    n, m, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(run(n, m, k, board))


main()
