# WA: starts the best catch at 0, so the hunter stays put when it can catch nothing.
# 잡는 수의 최댓값을 0에서 시작해, 잡을 물고기가 없으면 사냥꾼이 움직이지 않습니다.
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
    most, route = 0, []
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
        if count[cell]:
            smell[cell] = 3
    smell = {cell: max(0, left - 1) for cell, left in smell.items()}
    fish.update({key: k for key, k in swum.items() if key[:2] not in route})
print(sum(fish.values()))
