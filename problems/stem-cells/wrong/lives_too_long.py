# WA: counts a tuft at the time it dies.
# 죽는 시각의 이끼도 살아 있다고 셉니다.
from collections import defaultdict


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def run(k, board):
    moss = {}
    spreading = defaultdict(list)

    def sprout(cell, x, time):
        moss[cell] = (x, time + 2 * x)
        spreading[time + x + 1].append((x, cell))

    for r, c in find(board, *range(1, 11)):
        sprout((r, c), board[r][c], 0)
    for time in range(1, k + 1):
        for x, (r, c) in sorted(spreading.pop(time, ()), reverse=True):
            for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if near not in moss:
                    sprout(near, x, time)
    return sum((k <= end for _, end in moss.values()))


def main():
    for number in range(1, int(input()) + 1):
        n, _m, k = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(k, board)}")


main()
