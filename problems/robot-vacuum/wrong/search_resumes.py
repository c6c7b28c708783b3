# WA: returns to earlier branches of its recursion after the robot should have stopped.
# 로봇이 멈춘 뒤에도 재귀의 이전 갈래로 돌아가 청소를 계속합니다.
import sys

sys.setrecursionlimit(20000)
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def clean(r, c, d):
    grid[r][c] = "2"
    for _ in range(4):
        d = (d + 3) % 4
        if grid[r + STEPS[d][0]][c + STEPS[d][1]] == "0":
            clean(r + STEPS[d][0], c + STEPS[d][1], d)
    if grid[r - STEPS[d][0]][c - STEPS[d][1]] != "1":
        clean(r - STEPS[d][0], c - STEPS[d][1], d)


_, start, *grid = (line.split() for line in sys.stdin)
clean(*map(int, start))
print(sum(row.count("2") for row in grid))
