# WA: adds the extra unit again after a wait.
# 기다린 뒤에도 1을 또 더합니다.


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def finishes(walks, length):
    done = [0, 0, 0]
    for walk in sorted(walks):
        done.append(max(walk, done[-3]) + 1 + length)
    return done


def run(board):
    children, slides = (find(board, 1), find(board, *range(2, 11)))
    best = 10**9
    for choice in range(1 << len(children)):
        last = 0
        for side, (r, c) in enumerate(slides):
            own = [each for at, each in enumerate(children) if choice >> at & 1 == side]
            last = max(last, finishes([manhattan(each, (r, c)) for each in own], board[r][c])[-1])
        if last < best:
            best = last
    return best


def main():
    for number in range(1, int(input()) + 1):
        n = int(input())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(board)}")


main()
