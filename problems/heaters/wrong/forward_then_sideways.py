# WA: reaches a diagonal cell by going forward first, then sideways.
# 대각선 칸으로 갈 때 먼저 앞으로, 그다음 옆으로 갑니다.
rows, cols, goal = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
cells = [(r, c) for r in range(rows) for c in range(cols)]
walls = set()
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    a, b = (x - 1, y - 1), (x - 1, y) if t else (x - 2, y - 1)
    walls |= {(a, b), (b, a)}


def walk(cell, *steps):
    for dr, dc in steps:
        near = (cell[0] + dr, cell[1] + dc)
        if not (0 <= near[0] < rows and 0 <= near[1] < cols) or (cell, near) in walls:
            return None
        cell = near
    return cell


gain = dict.fromkeys(cells, 0)
for r, c in cells:
    if 1 <= grid[r][c] <= 4:
        ahead = [(0, 1), (0, -1), (-1, 0), (1, 0)][grid[r][c] - 1]
        left, right = (ahead[1], ahead[0]), (-ahead[1], -ahead[0])
        paths = [[ahead], [ahead, left], [ahead, right]]
        front = {walk((r, c), ahead)}
        for power in range(5, 0, -1):
            for cell in front:
                gain[cell] += power
            front = {walk(cell, *path) for cell in front for path in paths} - {None}

pairs = [(a, b) for a in cells for step in ((0, 1), (1, 0)) if (b := walk(a, step))]
heat = dict.fromkeys(cells, 0)
answer = 1
while answer <= 100:
    old = {cell: heat[cell] + gain[cell] for cell in cells}
    heat = dict(old)
    for pair in pairs:
        cold, warm = sorted(pair, key=old.get)
        flow = (old[warm] - old[cold]) // 4
        heat[warm] -= flow
        heat[cold] += flow
    for r, c in cells:
        if (r in (0, rows - 1) or c in (0, cols - 1)) and heat[r, c] > 0:
            heat[r, c] -= 1
    if all(heat[r, c] >= goal for r, c in cells if grid[r][c] == 5):
        break
    answer += 1
print(answer)
