n, m = map(int, input().split())
city = [input().split() for _ in range(n)]
homes = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "1"]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == "2"]
distances = [[abs(r - y) + abs(c - x) for y, x in homes] for r, c in shops]


def least(start, needed, nearest):
    if needed == 0:
        return sum(nearest)
    return min(
        least(shop + 1, needed - 1, list(map(min, nearest, distances[shop])))
        for shop in range(start, len(shops) - needed + 1)
    )


print(least(0, m, [2 * n] * len(homes)))
