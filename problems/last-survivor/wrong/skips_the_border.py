# WA: never tries the cells on the border.
# 가장자리 칸은 아예 살펴보지 않습니다.
def is_site(rows, c):
    return {kind for row in rows for kind in row[c - 1 : c + 2]} == {"1", "2", "3"}


for case in range(int(input())):
    n = int(input())
    grid = [input().split() for _ in range(n)]
    inner = range(1, n - 1)
    print(f"#{case + 1}", sum(is_site(grid[r - 1 : r + 2], c) for r in inner for c in inner))
