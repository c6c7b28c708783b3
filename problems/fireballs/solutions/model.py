DR, DC = (-1, -1, 0, 1, 1, 1, 0, -1), (0, 1, 1, 1, 0, -1, -1, -1)


def main():
    n, m, k = map(int, input().split())
    balls = [tuple(map(int, input().split())) for _ in range(m)]
    for _ in range(k):
        cells = {}
        for r, c, mass, speed, d in balls:
            r, c = (r + DR[d] * speed) % n, (c + DC[d] * speed) % n
            cells.setdefault(r * n + c, []).append((r, c, mass, speed, d))
        balls = []
        for group in cells.values():
            if len(group) == 1:
                balls += group
                continue
            rows, columns, masses, speeds, directions = zip(*group)
            mass, speed = sum(masses) // 5, sum(speeds) // len(group)
            mixed = len({d % 2 for d in directions}) > 1
            if mass:
                balls += [(rows[0], columns[0], mass, speed, d) for d in range(mixed, 8, 2)]
    print(sum(ball[2] for ball in balls))


main()
