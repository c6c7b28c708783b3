# WA: lets fixed blocks fall like the others.
# 고정 블록도 다른 블록처럼 떨어뜨립니다.
from collections import deque

n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]


def fall():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            y = r
            while y + 1 < n and a[y][c] != -2 and a[y + 1][c] == -2:
                a[y + 1][c], a[y][c] = a[y][c], -2
                y += 1


score = 0
while True:
    seen = [[False] * n for _ in range(n)]
    groups = []
    for r in range(n):
        for c in range(n):
            if a[r][c] <= 0 or seen[r][c]:
                continue
            seen[r][c] = True
            queue, blocks = deque([(r, c)]), []
            while queue:
                y, x = queue.popleft()
                blocks.append((y, x))
                for i, j in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    if 0 <= i < n and 0 <= j < n and not seen[i][j] and a[i][j] in (0, a[r][c]):
                        seen[i][j] = True
                        queue.append((i, j))
            wild = [(y, x) for y, x in blocks if a[y][x] == 0]
            for y, x in wild:
                seen[y][x] = False
            if len(blocks) > 1:
                groups.append((len(blocks), len(wild), r, c, blocks))
    if not groups:
        break
    blocks = max(groups)[-1]
    score += len(blocks) ** 2
    for y, x in blocks:
        a[y][x] = -2
    fall()
    a = [list(row) for row in zip(*a, strict=True)][::-1]
    fall()
print(score)
