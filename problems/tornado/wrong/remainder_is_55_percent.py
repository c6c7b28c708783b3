# WA: gives the cell ahead 55% of the sand, rounded down, instead of the remainder.
# 바로 앞 칸에 나머지가 아니라 모래의 55%(소수점 버림)를 보냅니다.
n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]
half = [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)]
spread = [(2, 0, 5), (1, 0, 55), *half, *[(f, -s, p) for f, s, p in half]]
r = c = n // 2
dr, dc, out = 0, -1, 0
for run in range(2 * n - 1):
    for _ in range(min(run // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        amount, sand[r][c] = sand[r][c], 0
        for forward, side, percent in spread:
            y, x = r + forward * dr + side * dc, c + forward * dc + side * dr
            if 0 <= y < n and 0 <= x < n:
                sand[y][x] += amount * percent // 100
            else:
                out += amount * percent // 100
    dr, dc = -dc, dr
print(out)
