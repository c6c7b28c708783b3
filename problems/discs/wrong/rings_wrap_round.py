# WA: makes the first ring a neighbour of the last, through index -1.
# 인덱스 -1 때문에 첫 원판과 마지막 원판을 이웃으로 봅니다.
n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(n):
        if (i + 1) % x == 0:
            a[i] = a[i][k:] + a[i][:k] if d else a[i][-k:] + a[i][:-k]
    b = [row[:] for row in a]
    for i in range(n):
        for j in range(m):
            if a[i][j] == a[i][j - 1]:
                b[i][j] = b[i][j - 1] = 0
            if a[i][j] == a[i - 1][j]:
                b[i][j] = b[i - 1][j] = 0
    if a == b:
        total, count = sum(map(sum, a)), sum(m - row.count(0) for row in a)
        for row in b:
            for j, v in enumerate(row):
                if v and v * count != total:
                    row[j] += 1 if v * count < total else -1
    a = b
print(sum(map(sum, a)))
