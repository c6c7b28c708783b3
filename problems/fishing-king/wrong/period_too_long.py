# WA: reduces the speed modulo 2R or 2C, where the period is 2(R-1) or 2(C-1).
# 주기는 2(R-1)이나 2(C-1)인데, 속력을 2R이나 2C로 나눈 나머지를 씁니다.
R, C, M = map(int, input().split())
DR, DC = [-1, 1, 0, 0], [0, 0, 1, -1]
grid = [[None] * C for _ in range(R)]
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    grid[r - 1][c - 1] = (z, s % (2 * R if d <= 2 else 2 * C), d - 1)
answer = 0
for king in range(C):
    for row in grid:
        if row[king]:
            answer += row[king][0]
            row[king] = None
            break
    new = [[None] * C for _ in range(R)]
    for i in range(R):
        for j in range(C):
            if grid[i][j]:
                r, c, (z, s, d) = i, j, grid[i][j]
                for _ in range(s):
                    if not (0 <= r + DR[d] < R and 0 <= c + DC[d] < C):
                        d ^= 1
                    r, c = r + DR[d], c + DC[d]
                if not new[r][c] or new[r][c][0] < z:
                    new[r][c] = (z, s, d)
    grid = new
print(answer)
