# WA: counts the time at which an unchosen source is reached, as if it were an empty cell.
# 고르지 않은 바이러스에 닿는 시각도 빈칸처럼 답에 넣습니다.
from collections import deque
from itertools import combinations

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
sources = [(r, c) for r in range(n) for c in range(n) if lab[r][c] == 2]
empty = [(r, c) for r in range(n) for c in range(n) if lab[r][c] == 0]
results = []
for chosen in combinations(sources, m):
    time, queue = dict.fromkeys(chosen, 0), deque(chosen)
    while queue:
        r, c = queue.popleft()
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and lab[y][x] != 1 and (y, x) not in time:
                time[y, x] = time[r, c] + 1
                queue.append((y, x))
    if all(cell in time for cell in empty):
        results.append(max(time.values()))
print(min(results, default=-1))
