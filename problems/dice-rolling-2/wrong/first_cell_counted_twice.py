# WA: does not mark a region's first cell as seen, so a neighbour adds it again.
# 영역의 첫 칸에 방문 표시를 하지 않아, 이웃 칸에서 그 칸을 다시 셉니다.
n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def area(r, c):
    seen, todo = set(), [(r, c)]
    for y, x in todo:
        for dy, dx in STEPS:
            i, j = y + dy, x + dx
            if 0 <= i < n and 0 <= j < m and (i, j) not in seen and board[i][j] == board[r][c]:
                seen.add((i, j))
                todo.append((i, j))
    return len(todo)


top, bottom, north, south, east, west = 1, 6, 2, 5, 3, 4
r = c = d = score = 0
for _ in range(k):
    if not (0 <= r + STEPS[d][0] < n and 0 <= c + STEPS[d][1] < m):
        d = (d + 2) % 4
    r, c = r + STEPS[d][0], c + STEPS[d][1]
    if d == 0:
        east, bottom, west, top = top, east, bottom, west
    elif d == 1:
        south, bottom, north, top = top, south, bottom, north
    elif d == 2:
        west, bottom, east, top = top, west, bottom, east
    else:
        north, bottom, south, top = top, north, bottom, south
    score += board[r][c] * area(r, c)
    if bottom > board[r][c]:
        d = (d + 1) % 4
    elif bottom < board[r][c]:
        d = (d - 1) % 4
print(score)
