# WA: puts a piece in the lowest free spot, even one that is under other tiles.
# 다른 타일 아래에 있는 자리라도 가장 낮은 빈자리에 블록을 놓습니다.
SHAPES = {1: [(0, 0)], 2: [(0, 0), (0, 1)], 3: [(0, 0), (-1, 0)]}
boards = [[[0] * 4 for _ in range(6)] for _ in range(2)]
score = 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    for board, shape, c in ((boards[0], SHAPES[t], y), (boards[1], SHAPES[[0, 1, 3, 2][t]], x)):
        r = 5
        while any(board[r + dr][c + dc] for dr, dc in shape):
            r -= 1
        for dr, dc in shape:
            board[r + dr][c + dc] = 1
        while [1, 1, 1, 1] in board:
            board.remove([1, 1, 1, 1])
            board.insert(0, [0] * 4)
            score += 1
        while 1 in board[1]:
            board.pop()
            board.insert(0, [0] * 4)
print(score)
print(sum(map(sum, boards[0] + boards[1])))
