# WA: leaves the top booth's stamp out of the check.
# 맨 위 부스의 도장을 중복 검사에서 빠뜨립니다.


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def outline(r, c, a, b):
    loop = []
    for dr, dc, steps in ((1, 1, a), (1, -1, b), (-1, -1, a), (-1, 1, b)):
        for _ in range(steps):
            r, c = (r + dr, c + dc)
            loop.append((r, c))
    return loop


def run(n, board):
    best = -1
    for r, c in cells(n, n):
        for a in range(1, n - c):
            for b in range(1, min(c + 1, n - r - a)):
                if 2 * (a + b) > best:
                    loop = outline(r, c, a, b)
                    if len({board[y][x] for y, x in loop[:-1]}) == len(loop) - 1:
                        best = len(loop)
    return best


def main():
    for number in range(1, int(input()) + 1):
        n = int(input())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(n, board)}")


main()
