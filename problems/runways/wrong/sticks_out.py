# WA: lets the last plank stick out of the garden.
# 마지막 널빤지가 정원 밖으로 나가는 것을 허용합니다.


import itertools


def passable(line, x):
    spare = 1
    for before, height in itertools.pairwise(line):
        if height == before:
            spare += 1
        elif height == before + 1 and spare >= x:
            spare = 1
        elif height == before - 1 and spare >= 0:
            spare = 1 - x
        else:
            return False
    return True


def run(x, board):
    rows = [passable(line, x) for line in board]
    columns = [passable(line, x) for line in zip(*board, strict=False)]
    return sum(rows) + sum(columns)


def main():
    for number in range(1, int(input()) + 1):
        n, x = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(x, board)}")


main()
