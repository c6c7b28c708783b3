from collections import deque

n, k = map(int, input().split())
belt = deque(map(int, input().split()))
# Positions from 0, the oldest robot first.
# 0부터 센 로봇의 위치이며, 먼저 올린 로봇이 앞에 옵니다.
robots = []
worn = rounds = 0
while worn < k:
    rounds += 1
    belt.rotate(1)
    staying = []
    for at in robots:
        at += 1
        if at < n - 1 and belt[at + 1] and not (staying and staying[-1] == at + 1):
            at += 1
            belt[at] -= 1
            worn += belt[at] == 0
        if at < n - 1:
            staying.append(at)
    robots = staying
    if belt[0]:
        robots.append(0)
        belt[0] -= 1
        worn += belt[0] == 0
print(rounds)
