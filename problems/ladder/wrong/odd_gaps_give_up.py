# WA: gives up when more than 3 gaps hold an odd number of rungs, though such a ladder can work.
# 가로선이 홀수 개인 세로선 사이가 세 곳을 넘으면, 답이 있을 수 있는데도 포기합니다.
from itertools import combinations

n, m, h = map(int, input().split())
given = {tuple(map(int, input().split())) for _ in range(m)}


def works(rungs):
    tokens = list(range(n + 1))
    for a, b in sorted(rungs):
        if (a, b + 1) in rungs:
            return False
        tokens[b], tokens[b + 1] = tokens[b + 1], tokens[b]
    return tokens == sorted(tokens)


def fewest():
    if sum(sum(b == gap for _, b in given) % 2 for gap in range(1, n)) > 3:
        return -1
    places = [(a, b) for a in range(1, h + 1) for b in range(1, n)]
    free = [(a, b) for a, b in places if not given & {(a, b - 1), (a, b), (a, b + 1)}]
    for count in range(m % 2, 4, 2):
        if any(works(given.union(added)) for added in combinations(free, count)):
            return count
    return -1


print(fewest())
