# WA: tries powers only up to n.
# 출력을 n까지만 시도합니다.
from collections import Counter


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def run(n, m, board):
    houses, best = (find(board, 1), 0)
    for r, c in cells(n, n):
        at_distance = Counter((abs(r - y) + abs(c - x) for y, x in houses))
        reached = 0
        for k in range(1, n + 1):
            reached += at_distance[k - 1]
            if reached > best and reached * m >= k * k + (k - 1) * (k - 1):
                best = reached
    return best


def main():
    for number in range(1, int(input()) + 1):
        n, m = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(n, m, board)}")


main()
