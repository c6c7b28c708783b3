PIECES = (
    ((0, 0), (0, 1), (0, 2), (0, 3)),
    ((0, 0), (0, 1), (1, 0), (1, 1)),
    ((0, 0), (1, 0), (2, 0), (2, 1)),
    ((0, 0), (1, 0), (1, 1), (2, 1)),
    ((0, 0), (0, 1), (0, 2), (1, 1)),
)

shapes = set()
for piece in PIECES:
    for turn in range(8):
        piece = [(c, -r) for r, c in piece]
        if turn == 4:
            piece = [(r, -c) for r, c in piece]
        top, left = min(r for r, _ in piece), min(c for _, c in piece)
        shapes.add(tuple(sorted((r - top, c - left) for r, c in piece)))

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
best = 0
for shape in shapes:
    for top in range(n - max(r for r, _ in shape)):
        # zip stops with the shortest slice, just where the shape would leave the board.
        # zip은 가장 짧은 조각에서 멈추므로 모양이 판을 벗어나지 않습니다.
        slices = [board[top + r][c:] for r, c in shape]
        best = max(best, max(map(sum, zip(*slices))))
print(best)
