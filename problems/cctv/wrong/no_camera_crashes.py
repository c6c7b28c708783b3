# RE: takes the first camera for granted, although there may be none.
# CCTV가 한 대도 없을 수 있는데, 첫 CCTV가 있다고 가정합니다.
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
cameras = [(r, c) for r in range(n) for c in range(m) if 0 < grid[r][c] < 6]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
pattern = [[], [0], [0, 2], [0, 1], [0, 1, 2], [0, 1, 2, 3]]


def fewest(i, blind):
    r, c = cameras[i]
    best = 64
    for turn in range(4):
        left = set(blind)
        for k in pattern[grid[r][c]]:
            y, x = r, c
            while 0 <= y < n and 0 <= x < m and grid[y][x] != 6:
                left.discard((y, x))
                y, x = y + dr[(k + turn) % 4], x + dc[(k + turn) % 4]
        best = min(best, len(left) if i + 1 == len(cameras) else fewest(i + 1, left))
    return best


print(fewest(0, {(r, c) for r in range(n) for c in range(m) if grid[r][c] == 0}))
