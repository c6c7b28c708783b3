# WA: reads direction 3 as left and 4 as right.
# 방향 3을 왼쪽으로, 4를 오른쪽으로 읽습니다.
height, width, m = map(int, input().split())
STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def reflect(position, velocity, length):
    position = (position + velocity) % (2 * length - 2)
    if position >= length:
        return 2 * length - 2 - position, -velocity
    return position, velocity


tank = {}
for _ in range(m):
    r, c, s, d, z = map(int, input().split())
    tank[r - 1, c - 1] = (z, STEPS[d][0] * s, STEPS[d][1] * s)
total = 0
for column in range(width):
    for row in range(height):
        if (row, column) in tank:
            total += tank.pop((row, column))[0]
            break
    after = {}
    for (r, c), (z, vr, vc) in tank.items():
        r, vr = reflect(r, vr, height)
        c, vc = reflect(c, vc, width)
        after[r, c] = max(after.get((r, c), ()), (z, vr, vc))
    tank = after
print(total)
