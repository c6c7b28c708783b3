# WA: eats the first fish that an up, left, right, down search meets, without comparing the ties.
# 거리가 같은 물고기를 비교하지 않고, 위, 왼쪽, 오른쪽, 아래 순으로 찾다 처음 만난 것을 먹습니다.
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[r][c] = 0
size, eaten, time = 2, 0, 0
queue, seen = deque([(r, c, 0)]), {(r, c)}
while queue:
    r, c, t = queue.popleft()
    if 0 < sea[r][c] < size:
        sea[r][c], time = 0, t
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
        queue, seen = deque(), {(r, c)}
    for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
        if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
            seen.add((y, x))
            queue.append((y, x, t + 1))
print(time)
