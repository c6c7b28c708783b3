# WA: adds the ride's reward before checking that the fuel lasted to the destination.
# 목적지까지 연료가 충분했는지 확인하기 전에 먼저 충전합니다.
def walk(start, targets):
    ring, seen, far = {start}, {start}, 0
    while ring:
        if hits := ring & targets:
            return far, min(hits)
        ring = {(r + y, c + x) for r, c in ring for y, x in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        ring = (ring & roads) - seen
        seen |= ring
        far += 1
    print(-1)
    raise SystemExit


n, m, fuel = map(int, input().split())
roads = {(r, c) for r in range(1, n + 1) for c, v in enumerate(input().split(), 1) if v == "0"}
here = tuple(map(int, input().split()))
rides = {(a, b): (c, d) for a, b, c, d in (map(int, input().split()) for _ in range(m))}
while rides:
    a, here = walk(here, set(rides))
    fuel -= a
    if fuel < 0:
        break
    b, here = walk(here, {rides.pop(here)})
    fuel += 2 * b - b
print(max(fuel, -1))
