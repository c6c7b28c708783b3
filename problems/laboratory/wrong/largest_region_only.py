# WA: reports the largest safe region instead of all the safe cells.
# 안전한 칸 전체가 아니라 가장 큰 안전 구역의 크기를 답합니다.
from itertools import combinations

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def flood(grid, r, c):
    grid[r][c] = 3
    size = 1
    for y, x in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
        if 0 <= y < n and 0 <= x < m and grid[y][x] == 0:
            size += flood(grid, y, x)
    return size


def holding(grid, value):
    return ((r, c) for r in range(n) for c in range(m) if grid[r][c] == value)


answer = 0
for walls in combinations(holding(board, 0), 3):
    grid = [row[:] for row in board]
    for r, c in walls:
        grid[r][c] = 1
    for r, c in holding(board, 2):
        flood(grid, r, c)
    for r, c in holding(grid, 0):
        answer = max(answer, flood(grid, r, c))
print(answer)
