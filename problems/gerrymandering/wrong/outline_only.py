# WA: puts only the outline in district 5, and shares its inside among the other four.
# 테두리만 5번 선거구에 넣고, 그 안쪽은 나머지 네 선거구에 나누어 줍니다.
from itertools import product

n = int(input())
a = [[], *([0, *map(int, input().split())] for _ in range(n))]
best = 10**9
for x, y, d1, d2 in product(range(1, n + 1), repeat=4):
    if x + d1 + d2 > n or y - d1 < 1 or y + d2 > n:
        continue
    line = {p for i in range(d1 + 1) for p in ((x + i, y - i), (x + d2 + i, y + d2 - i))}
    line |= {p for i in range(d2 + 1) for p in ((x + i, y + i), (x + d1 + i, y - d1 + i))}
    people = [0] * 5
    for r, c in product(range(1, n + 1), repeat=2):
        if (r, c) in line:
            people[4] += a[r][c]
        elif r < x + d1 and c <= y:
            people[0] += a[r][c]
        elif r <= x + d2 and c > y:
            people[1] += a[r][c]
        elif r >= x + d1 and c < y - d1 + d2:
            people[2] += a[r][c]
        else:
            people[3] += a[r][c]
    best = min(best, max(people) - min(people))
print(best)
