# A right solution to cctv:  judge submit submissions/examples/cctv.py
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
VIEWS = {1: [0], 2: [0, 2], 3: [0, 1], 4: [0, 1, 2], 5: [0, 1, 2, 3]}

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def watched(r, c, turn):
    """The floor that a camera sees, as one bit for each cell."""
    seen = 0
    for direction in VIEWS[board[r][c]]:
        dr, dc = STEPS[(direction + turn) % 4]
        y, x = r + dr, c + dc
        while 0 <= y < n and 0 <= x < m and board[y][x] != 6:
            if board[y][x] == 0:
                seen |= 1 << (y * m + x)
            y, x = y + dr, x + dc
    return seen


covers = {0}
for r in range(n):
    for c in range(m):
        if board[r][c] in VIEWS:
            options = [watched(r, c, turn) for turn in range(4)]
            covers = {cover | option for cover in covers for option in options}

floor = sum(row.count(0) for row in board)
print(floor - max(bin(cover).count("1") for cover in covers))
