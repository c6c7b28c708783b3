STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}

n, m, k = map(int, input().split())
board = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
facing = [0, *map(int, input().split())]
order = {(s, d): list(map(int, input().split())) for s in range(1, m + 1) for d in STEPS}
# From a cell to the shark on it, in order of number.
# 칸에서 그 칸의 상어로 가는 사전이며, 번호 순서입니다.
sharks = {cell: board[cell] for cell in sorted(board, key=board.get) if board[cell]}
owner, lasts_until = dict(board), dict.fromkeys(board, 0)


def choose(shark, r, c, second):
    ways = [(d, (r + STEPS[d][0], c + STEPS[d][1])) for d in order[shark, facing[shark]]]
    for d, cell in ways:
        if cell in board and lasts_until[cell] < second:
            return d, cell
    return next((d, cell) for d, cell in ways if owner.get(cell) == shark)


for second in range(1, 1001):
    for cell, shark in sharks.items():
        owner[cell], lasts_until[cell] = shark, second - 1 + k
    arrived = {}
    for (r, c), shark in sharks.items():
        facing[shark], cell = choose(shark, r, c, second)
        arrived.setdefault(cell, shark)
    sharks = arrived
    if len(sharks) == 1:
        print(second)
        break
else:
    print(-1)
