# WA: takes the first cell of a board that has become empty for a run, and grows a bead.
# 판이 비었을 때 첫 칸을 묶음으로 보아 없던 구슬을 만듭니다.
def split(line):
    runs, value, count = [], line[0] if line else 0, 1
    for bead in line[1:]:
        if bead != value:
            runs.append((count, value))
            value, count = bead, 0
        count += 1
    return [*runs, (count, value)]


n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
place = [[(r, c) for c in range(n)] for r in range(n)]
path = []
while place:  # peel the top row, then turn what is left
    path += place[0]
    place = list(zip(*place[1:], strict=True))[::-1]
path = path[-2::-1]
number = {cell: i for i, cell in enumerate(path)}
line = [grid[r][c] for r, c in path if grid[r][c]]
total = 0
for _ in range(m if line else 0):
    d, s = map(int, input().split())
    dr, dc = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for k in range(s, 0, -1):
        i = number[n // 2 + dr * k, n // 2 + dc * k]
        del line[i : i + 1]
    runs = split(line)
    while any(count >= 4 for count, _ in runs):
        total += sum(count * value for count, value in runs if count >= 4)
        runs = split([value for count, value in runs if count < 4 for _ in range(count)])
    line = [bead for run in runs for bead in run if bead][: len(path)]
print(total)
