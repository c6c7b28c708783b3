# WA: turns a gear first, and only then compares its teeth with its neighbours'.
# 톱니바퀴를 먼저 돌린 뒤에 이웃과 톱니를 비교합니다.
from collections import deque

gears = [deque(input()) for _ in range(4)]


def turn(i, direction, came_from):
    gears[i].rotate(direction)
    if i > 0 and came_from != i - 1 and gears[i][6] != gears[i - 1][2]:
        turn(i - 1, -direction, i)
    if i < 3 and came_from != i + 1 and gears[i][2] != gears[i + 1][6]:
        turn(i + 1, -direction, i)


for _ in range(int(input())):
    g, d = map(int, input().split())
    turn(g - 1, d, None)
print(sum(2**i for i in range(4) if gears[i][0] == "1"))
