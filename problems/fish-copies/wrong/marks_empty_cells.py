# WA: marks every cell of the hunter's path, even those with no fish.
# 물고기가 없던 칸까지, 사냥꾼이 지나간 모든 칸에 흔적을 남깁니다.
from collections import Counter
from itertools import product

DIRS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
m, s = map(int, input().split())
fish = Counter()
for _ in range(m):
    r, c, d = map(int, input().split())
    fish[r, c, d - 1] += 1
hunter = tuple(map(int, input().split()))
smell = {(r, c): 0 for r in range(1, 5) for c in range(1, 5)}
for _ in range(s):
    swum, count = Counter(), Counter()
    for (r, c, d), k in fish.items():
        for turn in range(8):
            e = (d - turn) % 8
            to = (r + DIRS[e][0], c + DIRS[e][1])
            if smell.get(to) == 0 and to != hunter:
                r, c, d = *to, e
                break
        swum[r, c, d] += k
        count[r, c] += k
    most, route = -1, []
    for steps in product([(-1, 0), (0, -1), (1, 0), (0, 1)], repeat=3):
        (r, c), path = hunter, []
        for dr, dc in steps:
            r, c = r + dr, c + dc
            path.append((r, c))
        if all(cell in smell for cell in path):
            eaten = sum(count[cell] for cell in set(path))
            if eaten > most:
                most, route = eaten, path
    for cell in route:
        hunter = cell
        smell[cell] = 3
    smell = {cell: max(0, left - 1) for cell, left in smell.items()}
    fish.update({key: k for key, k in swum.items() if key[:2] not in route})
print(sum(fish.values()))
