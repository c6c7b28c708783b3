# WA: subtracts only the shares that stay on the grid when it works out the remainder.
# 나머지를 구할 때 격자 안에 떨어진 몫만 뺍니다.
def path(n):
    direction, length = -1j, 1
    while True:
        for _ in range(2):
            for _ in range(min(length, n - 1)):
                yield direction
            if length == n:
                return
            direction *= 1j
        length += 1


n = int(input())
sand = {complex(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}
RATES = {2: 5, 1 + 1j: 10, 1 - 1j: 10, 1j: 7, -1j: 7, 2j: 2, -2j: 2, -1 + 1j: 1, -1 - 1j: 1}
here, lost = complex(n // 2, n // 2), 0
for step in path(n):
    here += step
    amount = rest = sand[here]
    sand[here] = 0
    for offset, rate in RATES.items():
        share = amount * rate // 100
        if here + offset * step in sand:
            sand[here + offset * step] += share
            rest -= share
        else:
            lost += share
    if here + step in sand:
        sand[here + step] += rest
    else:
        lost += rest
print(lost)
