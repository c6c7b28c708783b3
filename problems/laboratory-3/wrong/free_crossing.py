# WA: crosses an unchosen source in no time.
# 고르지 않은 바이러스가 있는 칸을 시간을 들이지 않고 지나갑니다.
from collections import deque
from itertools import combinations

n, m = map(int, input().split())
w = n + 1
flat = [int(v) for _ in range(n) for v in [*input().split(), 1]] + [1] * w
answer = INF = 9999
for starts in combinations([i for i, v in enumerate(flat) if v == 2], m):
    dist = [0 if i in starts else INF for i in range(len(flat))]
    todo = deque(starts)
    while todo:
        i = todo.popleft()
        for j in i - 1, i + 1, i - w, i + w:
            cost = dist[i] + (flat[j] == 0)
            if flat[j] != 1 and cost < dist[j]:
                dist[j] = cost
                todo.append(j)
    answer = min(answer, max((dist[i] for i, v in enumerate(flat) if v == 0), default=0))
print(answer if answer < INF else -1)
