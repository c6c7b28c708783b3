# WA: closes up after each run bursts, instead of bursting all the long runs together.
# 긴 묶음을 동시에 터뜨리지 않고, 하나 터질 때마다 구슬을 당깁니다.
from itertools import groupby

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
r = c = n // 2
beads = []
for leg in range(2 * n - 1):
    dr, dc = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        if board[r][c]:
            beads.append(board[r][c])
score = 0
for _ in range(m):
    d, s = map(int, input().split())
    hit = {4 * k * k + [0, 3, -1, -3, 1][d] * k for k in range(1, s + 1)}
    beads = [bead for at, bead in enumerate(beads, 1) if at not in hit]
    stack = []
    for bead in [*beads, 0]:
        if stack and stack[-1][0] != bead and len(stack[-1]) >= 4:
            score += sum(stack.pop())
        if stack and stack[-1][0] == bead:
            stack[-1].append(bead)
        else:
            stack.append([bead])
    beads = [bead for run in stack[:-1] for bead in run]
    beads = [x for value, run in groupby(beads) for x in (len(list(run)), value)][: n * n - 1]
print(score)
