from collections import deque

# Right, down, left, up: the next one is a right turn.
# 오른쪽, 아래, 왼쪽, 위 순서라서 다음 번호가 오른쪽 회전입니다.
DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)
EMPTY, APPLE, SNAKE = 0, 1, 2

n = int(input())
board = [[EMPTY] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = APPLE
turns = {}
for _ in range(int(input())):
    second, side = input().split()
    turns[int(second)] = 1 if side == "D" else 3

r = c = d = second = 0
board[0][0] = SNAKE
body = deque([(0, 0)])
while True:
    second += 1
    r, c = r + DR[d], c + DC[d]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == SNAKE:
        break
    if board[r][c] != APPLE:
        y, x = body.popleft()
        board[y][x] = EMPTY
    board[r][c] = SNAKE
    body.append((r, c))
    d = (d + turns.get(second, 0)) % 4
print(second)
