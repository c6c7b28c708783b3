# WA: does not take off a robot that walks to position n, so it rides on round the belt.
# 걸어서 n번 위치에 닿은 로봇을 내리지 않아, 로봇이 벨트를 타고 계속 돕니다.
from collections import deque

n, k = map(int, input().split())
belt = deque(map(int, input().split()))
robot = deque([False] * (2 * n))
step = 0
while belt.count(0) < k:
    step += 1
    belt.rotate()
    robot.rotate()
    robot[n - 1] = False
    for i in range(n - 2, -1, -1):
        if robot[i] and not robot[i + 1] and belt[i + 1]:
            robot[i], robot[i + 1] = False, True
            belt[i + 1] -= 1
    if belt[0]:
        robot[0] = True
        belt[0] -= 1
print(step)
