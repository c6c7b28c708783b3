# WA: keeps fireballs of mass 0, which go on merging with the others.
# 질량이 0인 파이어볼을 남겨 두어, 다른 파이어볼과 계속 합쳐집니다.
from collections import defaultdict

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
n, m, k = map(int, input().split())
grid = {}
for _ in range(m):
    r, c, *ball = map(int, input().split())
    grid[r - 1, c - 1] = [ball]
for _ in range(k):
    old, grid = grid, defaultdict(list)
    for (r, c), group in old.items():
        for mass, speed, d in group:
            to = (r + STEPS[d][0] * speed) % n, (c + STEPS[d][1] * speed) % n
            grid[to].append((mass, speed, d))
    for group in grid.values():
        if len(group) > 1:
            mass, speed = sum(b[0] for b in group) // 5, sum(b[1] for b in group) // len(group)
            mixed = len({b[2] % 2 for b in group}) - 1
            group[:] = [(mass, speed, d + mixed) for d in (0, 2, 4, 6)]
print(sum(ball[0] for group in grid.values() for ball in group))
