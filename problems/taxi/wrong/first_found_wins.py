# WA: takes the first passenger that the search meets, trusting up-left-right-down to break ties.
# 상, 좌, 우, 하 순서로 탐색하면 된다고 보고, 가장 먼저 찾은 승객을 태웁니다.
from collections import deque

n, m, fuel = map(int, input().split())
wall = [input().split() for _ in range(n)]
taxi = tuple(int(v) - 1 for v in input().split())
goal = {}
for _ in range(m):
    a, b, c, d = (int(v) - 1 for v in input().split())
    goal[a, b] = c, d


def nearest(start, wanted):
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        (r, c), far = queue.popleft()
        if (r, c) in wanted:
            return (r, c), far
        for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= y < n and 0 <= x < n and wall[y][x] == "0" and (y, x) not in seen:
                seen.add((y, x))
                queue.append(((y, x), far + 1))
    return None, 0


while goal and fuel >= 0:
    pickup, a = nearest(taxi, goal)
    taxi, b = nearest(pickup, [goal.pop(pickup)]) if pickup else (None, 0)
    fuel = fuel - a + b if taxi and fuel >= a + b else -1
print(fuel)
