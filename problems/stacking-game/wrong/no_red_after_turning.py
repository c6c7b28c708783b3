# WA: treats a red cell as white when the piece enters it after turning round.
# 방향을 바꾼 뒤에 들어가는 빨간 칸을 흰 칸처럼 다룹니다.
import sys

n, k = map(int, input().split())
board = [[2] * (n + 2)]
board += [[2, *map(int, input().split()), 2] for _ in range(n)]
board += [[2] * (n + 2)]
horses = [list(map(int, input().split())) for _ in range(k)]
on = {(h[0], h[1]): [i] for i, h in enumerate(horses)}
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
BACK = {1: 2, 2: 1, 3: 4, 4: 3}


def go(turn, i, y, x, flip):
    old = on[horses[i][0], horses[i][1]]
    load = old[old.index(i) :]
    del old[-len(load) :]
    for j in reversed(load) if flip else load:
        on.setdefault((y, x), []).append(j)
        horses[j][0], horses[j][1] = y, x
    if len(on[y, x]) >= 4:
        print(turn)
        sys.exit()


for turn in range(1, 1001):
    for i, horse in enumerate(horses):
        r, c, d = horse
        dy, dx = STEP[d]
        if board[r + dy][c + dx] != 2:
            go(turn, i, r + dy, c + dx, board[r + dy][c + dx] == 1)
        else:
            horse[2] = BACK[d]
            if board[r - dy][c - dx] != 2:
                go(turn, i, r - dy, c - dx, False)
print(-1)
