# WA: searches paths of four cells, and no path makes a T.
# 네 칸짜리 경로만 탐색해서 T 모양을 만들지 못합니다.
n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
top = max(map(max, paper))
best = 0


def walk(path, total):
    global best
    if total + top * (4 - len(path)) <= best:
        return
    if len(path) == 4:
        best = total
        return
    r, c = path[-1]
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < n and 0 <= x < m and (y, x) not in path:
            walk([*path, (y, x)], total + paper[y][x])


for i in range(n):
    for j in range(m):
        walk([(i, j)], paper[i][j])
print(best)
