# WA: pairs tiles from the left or the top even when they slide right or down.
# 오른쪽이나 아래로 밀 때도 왼쪽이나 위에서부터 짝을 짓습니다.
from itertools import product

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for moves in product("LRUD", repeat=5):
    grid = start
    for way in moves:
        lines = zip(*grid, strict=True) if way in "UD" else grid
        grid = []
        for line in lines:
            tiles = [v for v in line if v]
            for i in range(len(tiles) - 1):
                if tiles[i] == tiles[i + 1]:
                    tiles[i], tiles[i + 1] = tiles[i] * 2, 0
            tiles = [v for v in tiles if v]
            gap = [0] * (n - len(tiles))
            grid.append(tiles + gap if way in "LU" else gap + tiles)
        if way in "UD":
            grid = list(zip(*grid, strict=True))
    answer = max(answer, *map(max, grid))
print(answer)
