# WA: takes the first cell that is free or its own, instead of trying all the free ones first.
# 냄새 없는 칸을 먼저 다 살피지 않고, 빈칸이든 자기 냄새 칸이든 먼저 나온 칸을 고릅니다.
import sys

read = iter(map(int, sys.stdin.read().split())).__next__
n, m, k = read(), read(), read()
owner = [[read() for _ in range(n)] for _ in range(n)]
until = [[k if shark else 0 for shark in row] for row in owner]
heads = [read() - 1 for _ in range(m)]
likes = [[[read() - 1 for _ in range(4)] for _ in range(4)] for _ in range(m)]
sharks = sorted((s, y, x) for y, row in enumerate(owner) for x, s in enumerate(row) if s)
t = 0
while len(sharks) > 1 and t < 1000:
    t += 1
    arrived = {}
    for s, y, x in sharks:
        for d in likes[s - 1][heads[s - 1]]:
            ny, nx = y + (-1, 1, 0, 0)[d], x + (0, 0, -1, 1)[d]
            if 0 <= ny < n and 0 <= nx < n and (until[ny][nx] < t or owner[ny][nx] == s):
                heads[s - 1] = d
                arrived.setdefault((ny, nx), s)
                break
    sharks = [(s, y, x) for (y, x), s in arrived.items()]
    for s, y, x in sharks:
        owner[y][x], until[y][x] = s, t + k
print(t if len(sharks) == 1 else -1)
