STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

n, m, r, c, _ = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = north = south = east = west = 0
for command in map(int, input().split()):
    dr, dc = STEPS[command]
    if not (0 <= r + dr < n and 0 <= c + dc < m):
        continue
    r, c = r + dr, c + dc
    if command == 1:
        east, bottom, west, top = top, east, bottom, west
    elif command == 2:
        west, bottom, east, top = top, west, bottom, east
    elif command == 3:
        north, bottom, south, top = top, north, bottom, south
    else:
        south, bottom, north, top = top, south, bottom, north
    if board[r][c] == 0:
        board[r][c] = bottom
    else:
        bottom, board[r][c] = board[r][c], 0
    print(top)
