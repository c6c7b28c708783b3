# WA: reverses the train before it scores.
# 방향을 바꾼 뒤에 점수를 계산합니다.
from collections import deque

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


def train_from(board, engine):
    loop = [engine, *(cell for cell in neighbours(board, engine) if board[cell[0]][cell[1]] == 2)]
    for cell in loop:
        if cell != engine:
            loop += [
                (r, c) for r, c in neighbours(board, cell) if board[r][c] and (r, c) not in loop
            ]
    return (deque(loop), sum((board[r][c] < 4 for r, c in loop)))


def lane(n, turn):
    line = [(turn % n, c) for c in range(n)]
    for _ in range(turn // n % 4):
        line = [(n - 1 - c, r) for r, c in line]
    return line


def run(n, k, board):
    trains, score = ([train_from(board, engine) for engine in find(board, 1)], 0)
    for turn in range(k):
        for loop, _ in trains:
            loop.rotate()
        cars = {loop[at]: (at, loop, length) for loop, length in trains for at in range(length)}
        for cell in lane(n, turn):
            if cell in cars:
                at, loop, length = cars[cell]
                score += (length - at) ** 2
                loop.reverse()
                loop.rotate(length)
                break
    return score


def main():
    n, _m, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(run(n, k, board))


main()
