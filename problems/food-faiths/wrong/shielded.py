# WA: lets nobody be approached twice in a day.
# 하루에 두 번 권유받지 않게 합니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def inside(grid, cell):
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])


def neighbours(grid, cell, directions=FOUR):
    (r, c), rows, columns = (cell, len(grid), len(grid[0]))
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def regions(grid, joined):
    seen = set()
    for start in cells(len(grid), len(grid[0])):
        if start in seen:
            continue
        seen.add(start)
        region = [start]
        for r, c in region:
            for near in neighbours(grid, (r, c)):
                if near not in seen and joined(grid[r][c], grid[near[0]][near[1]]):
                    seen.add(near)
                    region.append(near)
        yield region


BITS = {"T": 1, "C": 2, "M": 4}


def leaders_of(kinds, zeal):
    ranked = []
    for group in regions(kinds, int.__eq__):
        _, r, c = min(((-zeal[r][c], r, c) for r, c in group))
        zeal[r][c] += len(group)
        ranked.append((bin(kinds[r][c]).count("1"), -zeal[r][c], r, c))
    return [(r, c) for _, _, r, c in sorted(ranked)]


def campaign(kinds, zeal, r, c, approached):
    kind, power = (kinds[r][c], zeal[r][c] - 1)
    dr, dc = (UP, DOWN, LEFT, RIGHT)[zeal[r][c] % 4]
    zeal[r][c] = 1
    while power and inside(kinds, (r + dr, c + dc)):
        r, c = (r + dr, c + dc)
        if kinds[r][c] != kind and (r, c) not in approached:
            approached.add((r, c))
            if power > zeal[r][c]:
                zeal[r][c] += 1
                kinds[r][c], power = (kind, power - zeal[r][c])
            else:
                zeal[r][c] += power
                kinds[r][c], power = (kinds[r][c] | kind, 0)


def run(n, d, clubs, zeal):
    kinds, lines = ([[BITS[letter] for letter in row] for row in clubs], [])
    for _day in range(d):
        leaders = leaders_of(kinds, zeal)
        approached = set()
        for r, c in leaders:
            if (r, c) not in approached:
                campaign(kinds, zeal, r, c, approached)
        totals = [0] * 8
        for r, c in cells(n, n):
            totals[kinds[r][c]] += zeal[r][c]
        lines.append([totals[kind] for kind in (7, 3, 5, 6, 4, 2, 1)])
    return lines


def main():
    n, d = map(int, input().split())
    clubs = [input().strip() for _ in range(n)]
    zeal = [list(map(int, input().split())) for _ in range(n)]
    for line in run(n, d, clubs, zeal):
        print(*line)


main()
