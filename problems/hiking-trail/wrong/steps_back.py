# WA: digs a cell of its own path and steps back onto it.
# 지나온 칸을 파내고 그 칸으로 되돌아갑니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def neighbours(grid, cell, directions=FOUR):
    (r, c), rows, columns = (cell, len(grid), len(grid[0]))
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def longest(board, path, height, depth):
    best = path
    for r, c in neighbours(board, path[-1]):
        if (r, c) == path[-1]:
            continue
        if board[r][c] < height:
            best = max(best, longest(board, [*path, (r, c)], board[r][c], depth), key=len)
        elif board[r][c] - depth < height:
            best = max(best, longest(board, [*path, (r, c)], height - 1, 0), key=len)
    return best


def run(k, board):
    top, best = (max(map(max, board)), 0)
    for summit in find(board, top):
        path = longest(board, [summit], top, k)
        best = max(best, len(path))
    return best


def main():
    for number in range(1, int(input()) + 1):
        n, k = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(k, board)}")


main()
