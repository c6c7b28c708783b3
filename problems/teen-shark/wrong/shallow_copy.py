# WA: copies the board but not the fish in it, so one branch's turns leak into the next.
# 판만 복사하고 물고기는 복사하지 않아, 한 갈래에서 바뀐 방향이 다음 갈래에 남습니다.
dy, dx = [-1, -1, 0, 1, 1, 1, 0, -1], [0, -1, -1, -1, 0, 1, 1, 1]
start = {}
for y in range(4):
    row = list(map(int, input().split()))
    for x in range(4):
        start[y, x] = [row[2 * x], row[2 * x + 1] - 1]
answer = 0


def dfs(board, sy, sx, score):
    global answer
    board = board.copy()
    number, d = board.pop((sy, sx))
    answer = max(answer, score + number)
    for fish in sorted(board.values()):
        y, x = next(cell for cell in board if board[cell] is fish)
        while True:
            to = y + dy[fish[1]], x + dx[fish[1]]
            if min(to) >= 0 and max(to) < 4 and to != (sy, sx):
                break
            fish[1] = (fish[1] + 1) % 8
        del board[y, x]
        if to in board:
            board[y, x] = board[to]
        board[to] = fish
    for i in range(1, 4):
        if (sy + dy[d] * i, sx + dx[d] * i) in board:
            dfs(board, sy + dy[d] * i, sx + dx[d] * i, score + number)


dfs(start, 0, 0, 0)
print(answer)
