# WA: rounds the half up.
# 절반을 올림으로 계산합니다.
from collections import defaultdict

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
WAYS = {1: UP, 2: DOWN, 3: LEFT, 4: RIGHT}


def arrivals(n, flocks):
    found = defaultdict(list)
    for r, c, size, d in flocks:
        r, c = (r + WAYS[d][0], c + WAYS[d][1])
        if r in (0, n - 1) or c in (0, n - 1):
            size, d = ((size + 1) // 2, d + 1 if d % 2 else d - 1)
        if size:
            found[r, c].append((size, d))
    return found


def joined(arrived):
    return [(r, c, sum((size for size, _ in met)), max(met)[1]) for (r, c), met in arrived.items()]


def run(n, m, flocks):
    for _hour in range(m):
        flocks = joined(arrivals(n, flocks))
    return sum((size for _, _, size, _ in flocks))


def main():
    for number in range(1, int(input()) + 1):
        n, m, k = map(int, input().split())
        flocks = [tuple(map(int, input().split())) for _ in range(k)]
        print(f"#{number} {run(n, m, flocks)}")


main()
