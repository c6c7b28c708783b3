EMPTY, FIXED, WILD = -2, -1, 0


def group_of(board, r, c):
    colours, group, stack = (board[r][c], WILD), {(r, c)}, [(r, c)]
    while stack:
        r, c = stack.pop()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and board[y][x] in colours and (y, x) not in group:
                group.add((y, x))
                stack.append((y, x))
    return group


def best_group(board):
    best, best_key, grouped = set(), (), set()
    for r in range(n):
        for c in range(n):
            # In reading order, the first coloured block of a group is its anchor.
            # 위에서부터 훑으므로 그룹에서 처음 만나는 색 블록이 기준 블록입니다.
            if board[r][c] > 0 and (r, c) not in grouped:
                group = group_of(board, r, c)
                grouped |= group
                key = len(group), sum(board[y][x] == WILD for y, x in group), r, c
                if key > best_key:
                    best, best_key = group, key
    return best


def drop(board):
    for c in range(n):
        floor = n - 1
        for r in range(n - 1, -1, -1):
            block = board[r][c]
            if block == FIXED:
                floor = r - 1
            elif block != EMPTY:
                board[r][c] = EMPTY
                board[floor][c] = block
                floor -= 1


n, _ = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
score = 0
while True:
    group = best_group(board)
    if len(group) < 2:
        break
    score += len(group) ** 2
    for r, c in group:
        board[r][c] = EMPTY
    drop(board)
    board = [list(column) for column in zip(*board)][::-1]
    drop(board)
print(score)
