# WA: frees the tail's cell before it tests for a crash.
# 충돌을 확인하기 전에 꼬리가 있던 칸을 먼저 비웁니다.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body = deque([(1, 1)])
r, c, dr, dc, time = 1, 1, 0, 1, 0
while True:
    time += 1
    r, c = r + dr, c + dc
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        body.popleft()
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in body:
        break
    body.append((r, c))
    if str(time) in turns:
        dr, dc = (dc, -dr) if turns[str(time)] == "D" else (-dc, dr)
print(time)
