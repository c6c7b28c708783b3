STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}


def spiral(n):
    r = c = n // 2
    dr, dc, cells = 0, -1, []
    for run in range(2 * n - 1):
        for _ in range(min(run // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            cells.append((r, c))
        dr, dc = -dc, dr
    return cells


def joined(pieces):
    # Both the pieces and the result are (length, value) pairs.
    # 받는 것도 돌려주는 것도 (길이, 값)의 목록입니다.
    runs = []
    for length, value in pieces:
        if runs and runs[-1][1] == value:
            runs[-1][0] += length
        else:
            runs.append([length, value])
    return runs


n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
index = {cell: at for at, cell in enumerate(spiral(n))}
beads = [board[r][c] for r, c in index if board[r][c]]
score = 0
for _ in range(m):
    d, s = map(int, input().split())
    for reach in range(s, 0, -1):
        at = index[n // 2 + STEPS[d][0] * reach, n // 2 + STEPS[d][1] * reach]
        del beads[at : at + 1]
    runs = joined((1, value) for value in beads)
    while True:
        points = sum(length * value for length, value in runs if length >= 4)
        if not points:
            break
        score += points
        runs = joined(run for run in runs if run[0] < 4)
    beads = [each for run in runs for each in run][: n * n - 1]
print(score)
