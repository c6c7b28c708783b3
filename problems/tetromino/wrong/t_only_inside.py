# WA: makes a T by dropping one arm of a cross, so it misses those along the border.
# 십자 모양에서 한 칸을 빼서 T를 만들기 때문에, 가장자리에 붙은 T를 놓칩니다.
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
best = 0
for g in (a, list(zip(*a, strict=True))):
    for i, row in enumerate(g):
        for j in range(len(row) - 3):
            best = max(best, sum(row[j : j + 4]))
        if i == 0:
            continue
        for j in range(len(row) - 1):
            best = max(best, sum(row[j : j + 2]) + sum(g[i - 1][j : j + 2]))
        for j in range(len(row) - 2):
            for p, q in ((row, g[i - 1]), (g[i - 1], row)):
                best = max(best, p[j] + p[j + 1] + p[j + 2] + max(q[j], q[j + 2]))
                best = max(best, p[j] + p[j + 1] + q[j + 1] + q[j + 2])
for i in range(1, n - 1):
    for j in range(1, m - 1):
        arms = [a[i - 1][j], a[i + 1][j], a[i][j - 1], a[i][j + 1]]
        best = max(best, a[i][j] + sum(arms) - min(arms))
print(best)
