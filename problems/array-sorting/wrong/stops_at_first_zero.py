# WA: takes a line's first zero for its end, although padding can leave zeros in the middle.
# 줄 중간에도 0이 있을 수 있는데, 처음 만난 0을 줄의 끝으로 봅니다.
from collections import Counter

r, c, k = map(int, input().split())
grid = [[0] * 100 for _ in range(100)]
for i in range(3):
    grid[i][:3] = map(int, input().split())
height = width = 3


def rewrite(lines, count):
    longest = 0
    for i in range(count):
        seen = Counter(lines[i][: [*lines[i], 0].index(0)])
        new = [x for v in sorted(seen, key=lambda v: (seen[v], v)) for x in (v, seen[v])][:100]
        lines[i] = new + [0] * (100 - len(new))
        longest = max(longest, len(new))
    return longest


seconds = 0
while seconds <= 100 and grid[r - 1][c - 1] != k:
    if height >= width:
        width = rewrite(grid, height)
    else:
        columns = list(zip(*grid, strict=True))
        height = rewrite(columns, width)
        grid = list(zip(*columns, strict=True))
    seconds += 1
print(-1 if seconds > 100 else seconds)
