# WA: reads x as the column and y as the row.
# x를 열로, y를 행으로 읽습니다.
from collections import deque

n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
across, along = deque([0] * 4), deque([0] * 4)  # rings that share the top (0) and bottom (2)
for command in map(int, input().split()):
    ny, nx = y + [0, 0, -1, 1][command - 1], x + [1, -1, 0, 0][command - 1]
    if 0 <= ny < n and 0 <= nx < m:
        y, x = ny, nx
        ring, other = (across, along) if command <= 2 else (along, across)
        ring.rotate(1 if command % 2 else -1)
        if board[y][x] == 0:
            board[y][x] = ring[2]
        else:
            ring[2], board[y][x] = board[y][x], 0
        other[0], other[2] = ring[0], ring[2]
        print(ring[0])
