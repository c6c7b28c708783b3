# WA: lets the last shark to arrive in a cell replace a larger one.
# 한 칸에 마지막으로 도착한 상어가 더 큰 상어를 덮어씁니다.
import sys

rows, columns, m, *numbers = map(int, sys.stdin.read().split())
sharks = [numbers[i : i + 5] for i in range(0, 5 * m, 5)]
score = 0
for column in range(1, columns + 1):
    below = [shark for shark in sharks if shark[1] == column]
    if below:
        score += min(below)[4]
        sharks.remove(min(below))
    cells = {}
    for shark in sharks:
        axis, last = (0, rows) if shark[3] <= 2 else (1, columns)
        left = shark[2] % (2 * last - 2)
        while left:
            rising = shark[3] in (2, 3)
            run = min(left, last - shark[axis] if rising else shark[axis] - 1)
            shark[axis] += run if rising else -run
            left -= run
            if left:
                shark[3] = [0, 2, 1, 4, 3][shark[3]]
        cells[shark[0], shark[1]] = shark
    sharks = list(cells.values())
print(score)
