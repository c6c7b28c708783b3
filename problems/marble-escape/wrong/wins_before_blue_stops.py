# WA: declares success as soon as red drops, although blue may follow it in the same tilt.
# 파란 구슬이 뒤따라 빠질 수 있는데도, 빨간 구슬이 빠지자마자 성공으로 봅니다.
from functools import cache

n, m = map(int, input().split())
grid = {(y, x): ch for y in range(n) for x, ch in enumerate(input())}
NEVER = 99


@cache
def fewest(red, blue, left):
    if left == 0:
        return NEVER
    return 1 + min(play(red, blue, dy, dx, left) for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)))


def play(red, blue, dy, dx, left):
    for _ in range(10):
        ahead = (red[0] + dy, red[1] + dx)
        if grid[ahead] != "#" and ahead != blue:
            red = ahead
        if grid[red] == "O":
            return 0
        ahead = (blue[0] + dy, blue[1] + dx)
        if grid[ahead] != "#" and ahead != red:
            blue = ahead
        if grid[blue] == "O":
            return NEVER
    return fewest(red, blue, left - 1)


start = {ch: cell for cell, ch in grid.items()}
best = fewest(start["R"], start["B"], 10)
print(best if best <= 10 else -1)
