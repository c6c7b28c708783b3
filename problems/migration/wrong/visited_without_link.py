# WA: marks a neighbour as visited even when the border stays shut, so no other side can link it.
# 국경이 열리지 않은 이웃도 방문 처리해서, 다른 쪽에서도 그 나라와 이어지지 못합니다.
from collections import deque

n, low, high = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]


def spread(r, c, visited):
    visited[r][c] = True
    queue, members = deque([(r, c)]), [(r, c)]
    while queue:
        r, c = queue.popleft()
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < n and not visited[y][x]:
                visited[y][x] = True
                if low <= abs(land[r][c] - land[y][x]) <= high:
                    queue.append((y, x))
                    members.append((y, x))
    average = sum(land[y][x] for y, x in members) // len(members)
    for y, x in members:
        land[y][x] = average
    return len(members) > 1


days = 0
while True:
    visited = [[False] * n for _ in range(n)]
    moved = [spread(r, c, visited) for r in range(n) for c in range(n) if not visited[r][c]]
    if not any(moved):
        break
    days += 1
print(days)
