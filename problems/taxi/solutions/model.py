n, m, fuel = map(int, input().split())
rows = [input().split() for _ in range(n)]
roads = {(r + 1, c + 1) for r in range(n) for c in range(n) if rows[r][c] == "0"}
neighbours = {(r, c): roads & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} for r, c in roads}
taxi = tuple(map(int, input().split()))
waiting = {}
for _ in range(m):
    r, c, y, x = map(int, input().split())
    waiting[r, c] = y, x


def nearest(start, goals):
    frontier, seen, distance = {start}, {start}, 0
    while frontier:
        found = [cell for cell in frontier if cell in goals]
        if found:
            return min(found), distance
        frontier = {other for cell in frontier for other in neighbours[cell]} - seen
        seen |= frontier
        distance += 1
    return None, 0


def drive(taxi, fuel):
    while waiting:
        pickup, approach = nearest(taxi, waiting)
        if pickup is None:
            return -1
        taxi, ride = nearest(pickup, {waiting.pop(pickup)})
        if taxi is None or approach + ride > fuel:
            return -1
        fuel += ride - approach
    return fuel


print(drive(taxi, fuel))
