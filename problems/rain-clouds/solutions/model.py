STEPS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]


def main():
    n, m = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = [(r, c) for r in (n - 2, n - 1) for c in (0, 1)]
    for _ in range(m):
        d, s = map(int, input().split())
        dr, dc = STEPS[d - 1]
        rained = {((r + dr * s) % n, (c + dc * s) % n) for r, c in clouds}
        for r, c in rained:
            water[r][c] += 1
        for r, c in rained:
            for y, x in ((r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)):
                if 0 <= y < n and 0 <= x < n and water[y][x]:
                    water[r][c] += 1
        clouds = []
        for r, row in enumerate(water):
            for c in range(n):
                if row[c] >= 2 and (r, c) not in rained:
                    row[c] -= 2
                    clouds.append((r, c))
    print(sum(map(sum, water)))


main()
