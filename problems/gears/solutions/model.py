from collections import deque

gears = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    number, direction = map(int, input().split())
    turns = [0] * 4
    turns[number - 1] = direction
    for at in range(number, 4):
        if gears[at - 1][2] != gears[at][6]:
            turns[at] = -turns[at - 1]
    for at in range(number - 2, -1, -1):
        if gears[at][2] != gears[at + 1][6]:
            turns[at] = -turns[at + 1]
    for gear, turn in zip(gears, turns):
        gear.rotate(turn)
print(sum(int(gear[0]) << at for at, gear in enumerate(gears)))
