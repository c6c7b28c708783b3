# WA: spreads cell by cell on one board, so dust that has just arrived spreads again.
# 한 판 위에서 칸마다 차례로 퍼뜨려, 방금 도착한 먼지가 다시 퍼집니다.
rows, cols, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(rows)]
p = [row[0] for row in a].index(-1)

for _ in range(t):
    for r in range(rows):
        for c in range(cols):
            if a[r][c] >= 5:
                share = a[r][c] // 5
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < rows and 0 <= x < cols and a[y][x] != -1:
                        a[y][x] += share
                        a[r][c] -= share
    for start, turn in (p, -1), (p + 1, 1):
        r, c, carried = start, 0, 0
        for dr, dc in (0, 1), (turn, 0), (0, -1), (-turn, 0):
            while 0 <= r + dr < rows and 0 <= c + dc < cols and a[r + dr][c + dc] != -1:
                r, c = r + dr, c + dc
                a[r][c], carried = carried, a[r][c]
print(sum(map(sum, a)) + 2)
