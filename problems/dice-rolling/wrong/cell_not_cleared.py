# WA: leaves a cell's number in place after copying it onto the die.
# 칸의 수를 주사위에 옮겨 적은 뒤 칸을 0으로 만들지 않습니다.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
top = bottom = north = south = east = west = 0
for command in map(int, input().split()):
    dx, dy = [(0, 1), (0, -1), (-1, 0), (1, 0)][command - 1]
    if not (0 <= x + dx < n and 0 <= y + dy < m):
        continue
    x, y = x + dx, y + dy
    if command == 1:
        east, bottom, west, top = top, east, bottom, west
    elif command == 2:
        west, bottom, east, top = top, west, bottom, east
    elif command == 3:
        north, bottom, south, top = top, north, bottom, south
    else:
        south, bottom, north, top = top, south, bottom, north
    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom = board[x][y]
    print(top)
