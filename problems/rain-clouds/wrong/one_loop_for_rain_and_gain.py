# WA: counts a cell's wet diagonals before the later clouds have rained.
# 다른 구름이 비를 다 내리기 전에 물이 있는 대각선 이웃을 셉니다.
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr = [0, 0, -1, -1, -1, 0, 1, 1, 1]
dc = [0, -1, -1, 0, 1, 1, 1, 0, -1]
clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
for _ in range(m):
    d, s = map(int, input().split())
    landed = [((r + dr[d] * s) % n, (c + dc[d] * s) % n) for r, c in clouds]
    for r, c in landed:
        a[r][c] += 1
        for k in (2, 4, 6, 8):
            y, x = r + dr[k], c + dc[k]
            if 0 <= y < n and 0 <= x < n and a[y][x] > 0:
                a[r][c] += 1
    skip = set(landed)
    clouds = [(r, c) for r in range(n) for c in range(n) if a[r][c] >= 2 and (r, c) not in skip]
    for r, c in clouds:
        a[r][c] -= 2
print(sum(map(sum, a)))
