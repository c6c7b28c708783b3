# WA: spreads the infection from the first source alone.
# 첫 번째 감염원에서만 감염을 퍼뜨립니다.
import sys
from collections import deque
from itertools import combinations

n, m, *flat = map(int, sys.stdin.read().split())


def score(walls):
    cells = flat[:]
    for i in walls:
        cells[i] = 1
    queue = deque([flat.index(2)])
    while queue:
        r, c = divmod(queue.popleft(), m)
        for dr, dc in zip((0, 0, 1, -1), (1, -1, 0, 0), strict=True):
            i = (r + dr) * m + c + dc
            if 0 <= r + dr < n and 0 <= c + dc < m and cells[i] == 0:
                cells[i] = 2
                queue.append(i)
    return cells.count(0)


print(max(map(score, combinations([i for i in range(n * m) if flat[i] == 0], 3))))
