# WA: starts the best total at 5000, although a hundred far homes can cost more.
# 먼 집이 100개면 합이 더 클 수 있는데, 최솟값을 5000에서 시작합니다.
n, m = map(int, input().split())
places = {0: [], 1: [], 2: []}
for r in range(n):
    for c, kind in enumerate(map(int, input().split())):
        places[kind].append((r, c))
best = 5000


def choose(start, left, nearest):
    global best
    if left == 0:
        best = min(best, sum(nearest))
        return
    for i in range(start, len(places[2])):
        y, x = places[2][i]
        closer = [min(nearest[h], abs(r - y) + abs(c - x)) for h, (r, c) in enumerate(places[1])]
        choose(i + 1, left - 1, closer)


choose(0, m, [2 * n] * len(places[1]))
print(best)
