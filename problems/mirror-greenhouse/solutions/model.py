SLASH, BACKSLASH = -1, -2

n, ripe, turns = map(int, input().split())
board = {(r, c): int(x) for r in range(n) for c, x in enumerate(input().split())}
windows = [(0, c, 1, 0) for c in range(n)]
for _ in range(3):
    windows += [(c, n - 1 - r, dc, -dr) for r, c, dr, dc in windows[-n:]]


def around(r, c):
    return [cell for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if cell in board]


def follow(r, c, dr, dc):
    lit, hits, tallest = [], [], 0
    while (r, c) in board:
        if board[r, c] < 0:
            hits.append((r, c))
            dr, dc = (-dc, -dr) if board[r, c] == SLASH else (dc, dr)
        elif board[r, c] > tallest:
            tallest = board[r, c]
            lit.append((r, c))
        r, c = r + dr, c + dc
    return lit, hits


def grow(lit):
    harvested = 0
    for cell in lit:
        board[cell] += 1
        if board[cell] == ripe:
            for other in around(*cell):
                board[other] = board[other] or 1
            board[cell], harvested = 0, 1
    return harvested


def wilt(lit):
    before = dict(board)
    for cell, height in before.items():
        if height > 0 and cell not in lit and sum(before[o] > height for o in around(*cell)) >= 2:
            board[cell] -= 1


def turn_ring(r, c, steps):
    depth = min(r, c, n - 1 - r, n - 1 - c)
    ring = [(depth, column) for column in range(depth, n - 1 - depth)]
    # Each further side is the one before, turned by a quarter.
    # 다음 변은 앞 변을 90도 돌린 것입니다.
    for at in range(3 * len(ring)):
        ring.append((ring[at][1], n - 1 - ring[at][0]))
    board.update({ring[(at + steps) % len(ring)]: board[cell] for at, cell in enumerate(ring)})


total, last = 0, -1
for _ in range(turns):
    beams = {number: follow(*window) for number, window in enumerate(windows) if number != last}
    last = min((-len(lit), len(hits), number) for number, (lit, hits) in beams.items())[2]
    lit, hits = beams[last]
    total += grow(lit)
    wilt(lit)
    for cell in set(hits):
        board[cell] = BACKSLASH if board[cell] == SLASH else SLASH
    if lit:
        turn_ring(*lit[-1], len(lit))
print(total)
for r in range(n):
    print(*(board[r, c] for c in range(n)))
