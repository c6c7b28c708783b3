# WA: always eats the largest fish in line, instead of trying each.
# 모든 물고기를 시도하지 않고, 방향에 있는 가장 큰 물고기만 먹습니다.
DR, DC = [-1, -1, 0, 1, 1, 1, 0, -1], [0, -1, -1, -1, 0, 1, 1, 1]
grid, facing = [], {}
for _ in range(4):
    line = list(map(int, input().split()))
    grid.append(line[::2])
    facing.update({line[j]: line[j + 1] - 1 for j in range(0, 8, 2)})

score, options = 0, [(grid[0][0], 0, 0)]
while options:
    eaten, sr, sc = max(options)
    score += eaten
    grid[sr][sc] = 0
    way = facing.pop(eaten)
    for fish in sorted(facing):
        r, c = divmod([v for row in grid for v in row].index(fish), 4)
        while True:
            y, x = r + DR[facing[fish]], c + DC[facing[fish]]
            if 0 <= y < 4 and 0 <= x < 4 and (y, x) != (sr, sc):
                break
            facing[fish] = (facing[fish] + 1) % 8
        grid[r][c], grid[y][x] = grid[y][x], fish
    ray = [(sr + DR[way] * i, sc + DC[way] * i) for i in (1, 2, 3)]
    options = [(grid[y][x], y, x) for y, x in ray if 0 <= y < 4 and 0 <= x < 4 and grid[y][x]]
print(score)
