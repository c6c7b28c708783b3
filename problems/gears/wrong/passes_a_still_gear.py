# WA: goes on past a gear that stays still, and turns those beyond it.
# 돌지 않는 톱니바퀴에서 멈추지 않고 그 너머의 톱니바퀴도 돌립니다.
wheels = [input() for _ in range(4)]
for _ in range(int(input())):
    number, way = map(int, input().split())
    start = number - 1
    differ = [wheels[i][2] != wheels[i + 1][6] for i in range(3)]
    for i in range(4):
        if i == start or differ[i if i < start else i - 1]:
            cut = 7 if way * (-1) ** abs(i - start) == 1 else 1
            wheels[i] = wheels[i][cut:] + wheels[i][:cut]
print(int("".join(wheel[0] for wheel in reversed(wheels)), 2))
