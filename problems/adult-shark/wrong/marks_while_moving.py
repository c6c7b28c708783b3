# WA: leaves each scent during the move loop, so later sharks avoid a cell where they should meet.
# 움직이는 도중에 냄새를 남겨, 뒤의 상어가 만나야 할 칸을 피해 갑니다.
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
facing = [0, *map(int, input().split())]
order = [None] + [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
STEP = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
at = {board[r][c]: (r, c) for r in range(n) for c in range(n) if board[r][c]}
scent = {cell: (shark, k) for shark, cell in at.items()}
for time in range(1, 1001):
    after = {}
    for shark, (r, c) in sorted(at.items()):
        ways = [(d, (r + STEP[d][0], c + STEP[d][1])) for d in order[shark][facing[shark] - 1]]
        ways = [(d, cell) for d, cell in ways if min(cell) >= 0 and max(cell) < n]
        free = [(d, cell) for d, cell in ways if cell not in scent]
        own = [(d, cell) for d, cell in ways if cell in scent and scent[cell][0] == shark]
        facing[shark], cell = (free + own + ways)[0]
        if cell not in after.values():
            after[shark] = cell
            scent[cell] = (shark, k + 1)
    at = after
    scent = {cell: (owner, life - 1) for cell, (owner, life) in scent.items() if life > 1}
    if len(at) == 1:
        print(time)
        break
else:
    print(-1)
