n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]


def nearest_fish(start, size):
    frontier, seen, distance = [start], {start}, 0
    while frontier:
        edible = [(r, c) for r, c in frontier if 0 < sea[r][c] < size]
        if edible:
            return min(edible), distance
        following = []
        for r, c in frontier:
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < n and 0 <= x < n and sea[y][x] <= size and (y, x) not in seen:
                    seen.add((y, x))
                    following.append((y, x))
        frontier, distance = following, distance + 1
    return None, 0


shark = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
size, meals, time = 2, 0, 0
while True:
    sea[shark[0]][shark[1]] = 0
    shark, distance = nearest_fish(shark, size)
    if shark is None:
        break
    time += distance
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
print(time)
