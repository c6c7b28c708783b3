# WA: forms no cloud where the clouds were before drifting, instead of where they rained.
# 비가 내린 칸이 아니라, 구름이 움직이기 전에 있던 칸을 빼고 구름을 만듭니다.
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
    for r, c in landed:
        for k in (2, 4, 6, 8):
            y, x = r + dr[k], c + dc[k]
            if 0 <= y < n and 0 <= x < n and a[y][x] > 0:
                a[r][c] += 1
    skip = set(clouds)
    clouds = [(r, c) for r in range(n) for c in range(n) if a[r][c] >= 2 and (r, c) not in skip]
    for r, c in clouds:
        a[r][c] -= 2
print(sum(map(sum, a)))
