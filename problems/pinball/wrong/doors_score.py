# WA: scores at a door too.
# 문을 지날 때도 점수를 줍니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def framed(grid, value):
    edge = [value] * len(grid[0])
    return [[value, *row, value] for row in (edge, *grid, edge)]


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


TURNS = {1: (2, 3, 1, 0), 2: (1, 3, 0, 2), 3: (3, 2, 0, 1), 4: (2, 0, 3, 1), 5: (2, 3, 0, 1)}


def walk(room, twins, start, d):
    (r, c), score = (start, 0)
    while True:
        r, c = (r + FOUR[d][0], c + FOUR[d][1])
        held = room[r][c]
        if held in TURNS:
            d, score = (TURNS[held][d], score + 1)
        elif held > 0:
            r, c = twins[r, c]
            score += 1
        elif held or (r, c) == start:
            return score


def run(board):
    room, twins = (framed(board, 5), {})
    for number in range(6, 11):
        pair = find(room, number)
        twins.update(dict(zip(pair, pair[::-1], strict=False)))
    best, _start, _d = max(
        (walk(room, twins, start, d), start, d) for start in find(room, 0) for d in range(4)
    )
    return best


def main():
    for number in range(1, int(input()) + 1):
        n = int(input())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(board)}")


main()
