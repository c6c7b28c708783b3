# WA: may choose the same cell twice, and so builds fewer than three walls.
# 같은 칸을 두 번 고를 수 있어서, 벽을 3개보다 적게 세우기도 합니다.
from itertools import combinations_with_replacement

n, m = map(int, input().split())
lab = {(r, c): v for r in range(n) for c, v in enumerate(input().split())}
empty = [cell for cell in lab if lab[cell] == "0"]
best = 0
for walls in combinations_with_replacement(empty, 3):
    safe = set(empty) - set(walls)
    stack = [cell for cell in lab if lab[cell] == "2"]
    while stack:
        r, c = stack.pop()
        for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if near in safe:
                safe.remove(near)
                stack.append(near)
    best = max(best, len(safe))
print(best)
