# WA: marks the point after each step, but never the one where a curve starts.
# 한 칸 나아간 뒤의 점만 표시하고, 커브의 시작점은 표시하지 않습니다.
dx = [1, 0, -1, 0]
dy = [0, -1, 0, 1]
board = [[0] * 101 for _ in range(101)]
n = int(input())
for _ in range(n):
    x, y, d, g = map(int, input().split())
    moves = [d]
    for _ in range(g):
        for i in range(len(moves) - 1, -1, -1):
            moves.append((moves[i] + 1) % 4)
    for move in moves:
        x, y = x + dx[move], y + dy[move]
        board[y][x] = 1
answer = 0
for y in range(100):
    for x in range(100):
        if board[y][x] and board[y][x + 1] and board[y + 1][x] and board[y + 1][x + 1]:
            answer += 1
print(answer)
