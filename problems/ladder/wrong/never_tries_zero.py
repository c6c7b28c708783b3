# WA: never tests the ladder as it is given.
# 가로선을 추가하지 않은 처음 사다리는 확인하지 않습니다.
import sys

n, _, h, *rest = map(int, sys.stdin.read().split())
levels = [set() for _ in range(h)]
for a, b in zip(rest[::2], rest[1::2], strict=True):
    levels[a - 1].add(b)


def solvable(top, more):
    order = list(range(n))
    for level in levels:
        for b in level:
            order[b - 1], order[b] = order[b], order[b - 1]
    misplaced = sum(i != token for i, token in enumerate(order))
    if more == 0 or misplaced > 2 * more:
        return misplaced == 0
    for a in range(top, h):
        for b in range(1, n):
            if levels[a].isdisjoint((b - 1, b, b + 1)):
                levels[a].add(b)
                found = solvable(a, more - 1)
                levels[a].remove(b)
                if found:
                    return True
    return False


for count in (1, 2, 3):
    if solvable(0, count):
        print(count)
        break
else:
    print(-1)
