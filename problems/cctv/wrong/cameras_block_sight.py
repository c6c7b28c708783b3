# WA: stops a ray at another camera.
# 다른 CCTV를 만나면 감시를 멈춥니다.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
VIEWS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
covers = {frozenset()}
for r in range(n):
    for c in range(m):
        if board[r][c] not in VIEWS:
            continue
        options = []
        for turn in range(4):
            seen = set()
            for direction in VIEWS[board[r][c]]:
                dr, dc = STEPS[(direction + turn) % 4]
                y, x = r + dr, c + dc
                while 0 <= y < n and 0 <= x < m and board[y][x] == 0:
                    seen.add((y, x))
                    y, x = y + dr, x + dc
            options.append(seen)
        covers = {cover | option for cover in covers for option in options}
print(sum(row.count(0) for row in board) - max(map(len, covers)))
