DR, DC = (-1, -1, 0, 1, 1, 1, 0, -1), (0, -1, -1, -1, 0, 1, 1, 1)


def swim(board, shark):
    for number in sorted(fish[0] for fish in board.values()):
        r, c = next(cell for cell, fish in board.items() if fish[0] == number)
        d = board.pop((r, c))[1]
        while True:
            y, x = r + DR[d], c + DC[d]
            if 0 <= y < 4 and 0 <= x < 4 and (y, x) != shark:
                break
            d = (d + 1) % 8
        if (y, x) in board:
            board[r, c] = board[y, x]
        board[y, x] = number, d


def hunt(board, r, c):
    board = dict(board)
    number, d = board.pop((r, c))
    swim(board, (r, c))
    line = [(r + DR[d] * steps, c + DC[d] * steps) for steps in (1, 2, 3)]
    return number + max((hunt(board, *cell) for cell in line if cell in board), default=0)


start = {}
for r in range(4):
    row = list(map(int, input().split()))
    for c in range(4):
        start[r, c] = row[2 * c], row[2 * c + 1] - 1
print(hunt(start, 0, 0))
