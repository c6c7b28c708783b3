# WA: turns the five pieces but never flips them.
# 다섯 조각을 돌리기만 하고 뒤집지는 않습니다.
PIECES = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 0), (1, 0), (1, 1), (2, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
]
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for _ in range(4):
    for piece in PIECES:
        for r in range(len(grid) - max(y for y, x in piece)):
            for c in range(len(grid[0]) - max(x for y, x in piece)):
                answer = max(answer, sum(grid[r + y][c + x] for y, x in piece))
    grid = list(zip(*grid[::-1], strict=True))
print(answer)
