# WA: reads each apple as column, row.
# 사과의 위치를 열, 행 순서로 읽습니다.
import sys

words = iter(sys.stdin.read().split())
n = int(next(words))
board = [[0] * n for _ in range(n)]
for _ in range(int(next(words))):
    x, y = int(next(words)), int(next(words))
    board[y - 1][x - 1] = 1
plan = {int(next(words)): next(words) for _ in range(int(next(words)))}
dy, dx = [-1, 0, 1, 0], [0, 1, 0, -1]
path, tail, d = [(0, 0)], 0, 1
board[0][0] = 2
while True:
    y, x = path[-1][0] + dy[d], path[-1][1] + dx[d]
    if y < 0 or x < 0 or y >= n or x >= n or board[y][x] == 2:
        break
    if board[y][x] == 0:
        board[path[tail][0]][path[tail][1]] = 0
        tail += 1
    board[y][x] = 2
    d = (d + {"D": 1, "L": 3, None: 0}[plan.get(len(path))]) % 4
    path.append((y, x))
print(len(path))
