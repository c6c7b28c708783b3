# WA: turns a dead tree into nutrients at once, so an older tree can eat them in the same year.
# 죽은 나무를 곧바로 양분으로 바꿔, 더 나이 든 나무가 같은 해에 그 양분을 먹습니다.
from collections import deque

n, m, k = map(int, input().split())
gain = {(r, c): int(v) for r in range(1, n + 1) for c, v in enumerate(input().split(), 1)}
soil = dict.fromkeys(gain, 5)
forest = {cell: deque() for cell in gain}
for _ in range(m):
    x, y, z = map(int, input().split())
    forest[x, y].append(z)

for _ in range(k):
    for cell, queue in forest.items():
        for _ in range(len(queue)):
            age = queue.popleft()
            if age <= soil[cell]:
                soil[cell] -= age
                queue.append(age + 1)
            else:
                soil[cell] += age // 2
    for (r, c), queue in forest.items():
        ripe = sum(age % 5 == 0 for age in queue)
        for dr, dc in (-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1):
            if (r + dr, c + dc) in forest:
                forest[r + dr, c + dc].extendleft([1] * ripe)
        soil[r, c] += gain[r, c]
print(sum(map(len, forest.values())))
