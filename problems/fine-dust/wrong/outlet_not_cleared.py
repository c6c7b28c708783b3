# WA: shifts both loops, but leaves the old dust in the two cells beside the purifier.
# 두 순환을 모두 밀지만, 공기청정기 바로 옆 두 칸의 먼지를 지우지 않습니다.
def spread(old):
    new = [row[:] for row in old]
    for r, row in enumerate(old):
        for c, v in enumerate(row):
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if v > 4 and 0 <= y < R and 0 <= x < C and old[y][x] >= 0:
                    new[y][x] += v // 5
                    new[r][c] -= v // 5
    return new


def blow(half):
    """The purifier is in the last of these rows."""
    for r in range(len(half) - 2, 0, -1):
        half[r][0] = half[r - 1][0]
    half[0][:-1] = half[0][1:]
    for r in range(len(half) - 1):
        half[r][-1] = half[r + 1][-1]
    half[-1][2:] = half[-1][1:-1]


R, C, T = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(R)]
middle = [row[0] for row in board].index(-1) + 1
for _ in range(T):
    board = spread(board)
    blow(board[:middle])
    blow(board[middle:][::-1])
print(sum(v for row in board for v in row if v > 0))
