STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}


def main():
    rows, columns, m = map(int, input().split())
    # One round trip: out, and back.
    # 갔다가 돌아오는 한 번의 왕복에서 지나는 칸입니다.
    row_at = [*range(rows), *range(rows - 2, 0, -1)]
    column_at = [*range(columns), *range(columns - 2, 0, -1)]
    sharks = []
    for _ in range(m):
        r, c, speed, d, size = map(int, input().split())
        sharks.append((size, r - 1, c - 1, STEPS[d][0] * speed, STEPS[d][1] * speed))
    sharks.sort(reverse=True)
    caught = 0
    for time in range(columns):
        tank = {}
        for shark in sharks:
            _, r, c, dr, dc = shark
            y, x = (
                row_at[(r + dr * time) % len(row_at)],
                column_at[(c + dc * time) % len(column_at)],
            )
            # The larger sharks come first, so a later one in the same cell is eaten.
            # 큰 상어부터 놓으므로 같은 칸에 나중에 온 상어는 먹힙니다.
            tank.setdefault((y, x), shark)
        for r in range(rows):
            if (r, time) in tank:
                caught += tank.pop((r, time))[0]
                break
        sharks = tank.values()
    print(caught)


main()
