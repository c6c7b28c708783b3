# WA: looks for a stack of four only after the whole turn, when it may have split again.
# 턴이 끝난 뒤에만 말이 4개 쌓였는지 확인해, 도중에 쌓였다 흩어진 경우를 놓칩니다.
n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
pieces = [[int(v) - 1 for v in input().split()] for _ in range(k)]
stacks = [[[] for _ in range(n)] for _ in range(n)]
for i, (r, c, _) in enumerate(pieces):
    stacks[r][c].append(i)
dr, dc = [0, 0, -1, 1], [1, -1, 0, 0]


def blocked(r, c):
    return not (0 <= r < n and 0 <= c < n) or board[r][c] == 2


for turn in range(1, 1001):
    for i in range(k):
        r, c, d = pieces[i]
        if blocked(r + dr[d], c + dc[d]):
            d = pieces[i][2] = d ^ 1
        nr, nc = r + dr[d], c + dc[d]
        if blocked(nr, nc):
            continue
        at = stacks[r][c].index(i)
        stacks[r][c], load = stacks[r][c][:at], stacks[r][c][at:]
        stacks[nr][nc] += load[::-1] if board[nr][nc] == 1 else load
        for j in load:
            pieces[j][:2] = nr, nc
    if any(len(stacks[r][c]) >= 4 for r, c, _ in pieces):
        print(turn)
        break
else:
    print(-1)
