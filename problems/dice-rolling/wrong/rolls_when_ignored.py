# WA: turns the faces before checking whether the command leaves the map.
# 지도 밖으로 나가는 명령인지 확인하기 전에 주사위의 면부터 돌립니다.
ROLLS = {1: (5, 4, 2, 3, 0, 1), 2: (4, 5, 2, 3, 1, 0), 3: (3, 2, 0, 1, 4, 5), 4: (2, 3, 1, 0, 4, 5)}
n, m, r, c, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
die = [0] * 6  # top, bottom, north, south, east, west
for order in map(int, input().split()):
    die = [die[face] for face in ROLLS[order]]
    nr, nc = r + (order == 4) - (order == 3), c + (order == 1) - (order == 2)
    if nr < 0 or nr >= n or nc < 0 or nc >= m:
        continue
    r, c = nr, nc
    if grid[r][c]:
        die[1], grid[r][c] = grid[r][c], 0
    else:
        grid[r][c] = die[1]
    print(die[0])
