# WA: swaps the 10% and 1% cells on steps up and down.
# 위아래로 움직일 때 10% 칸과 1% 칸을 뒤바꿉니다.
LEFT = [(0, -2), (-1, -1), (1, -1), (-1, 0), (1, 0), (-2, 0), (2, 0), (-1, 1), (1, 1)]
DOWN = [(2, 0), (-1, -1), (-1, 1), (0, -1), (0, 1), (0, -2), (0, 2), (1, -1), (1, 1)]
TABLES = [LEFT, DOWN, [(y, -x) for y, x in LEFT], [(-y, x) for y, x in DOWN]]
RATES = [5, 10, 10, 7, 7, 2, 2, 1, 1]
DY, DX = [0, 1, 0, -1], [-1, 0, 1, 0]

n = int(input())
rows = [[0, 0, *map(int, input().split()), 0, 0] for _ in range(n)]
a = [[0] * (n + 4), [0] * (n + 4), *rows, [0] * (n + 4), [0] * (n + 4)]
before = sum(map(sum, a))
y = x = n // 2 + 2
for turn in range(2 * n - 1):
    d = turn % 4
    for _ in range(min(turn // 2 + 1, n - 1)):
        y, x = y + DY[d], x + DX[d]
        shares = [a[y][x] * rate // 100 for rate in RATES]
        for i, (dy, dx) in enumerate(TABLES[d]):
            a[y + dy][x + dx] += shares[i]
        a[y + DY[d]][x + DX[d]] += a[y][x] - sum(shares)
        a[y][x] = 0
print(before - sum(sum(row[2:-2]) for row in a[2:-2]))
