# RE: keeps 100 by 100 points, although the coordinates run from 0 to 100.
# 좌표가 0부터 100까지인데 점을 100 × 100개만 둡니다.
SIZE = 100
STEP = {0: (0, 1), 1: (-1, 0), 2: (0, -1), 3: (1, 0)}


def directions(d, g):
    if g == 0:
        return [d]
    half = directions(d, g - 1)
    return half + [(k + 1) % 4 for k in half[::-1]]


grid = [[False] * SIZE for _ in range(SIZE)]
for _ in range(int(input())):
    c, r, d, g = map(int, input().split())
    grid[r][c] = True
    for k in directions(d, g):
        r, c = r + STEP[k][0], c + STEP[k][1]
        grid[r][c] = True
print(
    sum(
        all(grid[r][c : c + 2] + grid[r + 1][c : c + 2])
        for r in range(SIZE - 1)
        for c in range(SIZE - 1)
    )
)
