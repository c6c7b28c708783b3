# WA: handles the cells from the top left, whichever way the wind blows.
# 바람의 방향과 상관없이 왼쪽 위 칸부터 처리합니다.
WAYS = {1: (-1, 0), 2: (0, 1), 3: (1, 0), 4: (0, -1)}
n, m, k, p, t = map(int, input().split())
yard = {(r, c): int(x) for r in range(1, n + 1) for c, x in enumerate(input().split(), 1)}
trees = [cell for cell, x in yard.items() if x < 0]
leaves = {cell: x for cell, x in yard.items() if x >= 0}
legs = []
for _ in range(k):
    r, c, d, s = map(int, input().split())
    legs.append([(r, c), (r + WAYS[d][0] * s, c + WAYS[d][1] * s)])
score = [0] * k

for wind in map(int, input().split()):
    for r, c in trees:
        for dr, dc in WAYS.values():
            if (r + dr, c + dc) in leaves:
                leaves[r + dr, c + dc] += 1
    for i in sorted(range(k), key=score.__getitem__):
        others = {foot for j in range(k) if j != i for foot in legs[j]}
        (r, c), (y, x) = legs[i]
        most = -1
        for a, b in ((r + x - c, c - y + r), (r - x + c, c + y - r)):
            rows, columns = range(min(a, y), max(a, y) + 1), range(min(b, x), max(b, x) + 1)
            square = {(u, v) for u in rows for v in columns}
            if (a, b) in others or not square <= leaves.keys():
                continue
            square -= others
            heap = sum(leaves[cell] for cell in square)
            if heap > most:
                most, legs[i][1], swept = heap, (a, b), square
        if most >= 0:
            leaves.update(dict.fromkeys(swept, 0))
            leaves[legs[i][1]] = most
        legs[i].reverse()
    for i, (a, b) in enumerate(legs):
        if leaves[a] + leaves[b] >= p:
            score[i] += leaves[a] + leaves[b]
            leaves[a] = leaves[b] = 0
    free = leaves.keys() - {foot for pair in legs for foot in pair}
    dr, dc = WAYS[wind]
    for r, c in sorted(free):
        heap, ahead = leaves[r, c], (r + dr, c + dc)
        if heap < p and ahead not in yard:
            leaves[r, c] = 0
        elif heap < p and ahead in free and leaves[ahead] < heap:
            leaves[ahead] += heap
            leaves[r, c] = 0
print(*score)
print(sum(leaves.values()))
