def passable(line, x):
    spare = 1
    for before, height in zip(line, line[1:]):
        if height == before:
            spare += 1
        elif height == before + 1 and spare >= x:
            spare = 1
        elif height == before - 1 and spare >= 0:
            spare = 1 - x
        else:
            return False
    return spare >= 0


def run(x, board):
    rows = [passable(line, x) for line in board]
    columns = [passable(line, x) for line in zip(*board)]
    return sum(rows) + sum(columns)


def main():
    for number in range(1, int(input()) + 1):
        n, x = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(x, board)}")


main()
