n, m, t = map(int, input().split())
rings = [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    cut = k if d else m - k
    for i in range(x - 1, n, x):
        rings[i] = rings[i][cut:] + rings[i][:cut]
    filled = [(i, j) for i in range(n) for j in range(m) if rings[i][j]]
    matched = set()
    for i, j in filled:
        for y, z in ((i, (j + 1) % m), (i + 1, j)):
            if y < n and rings[y][z] == rings[i][j]:
                matched |= {(i, j), (y, z)}
    for i, j in matched:
        rings[i][j] = 0
    if not matched:
        total = sum(map(sum, rings))
        for i, j in filled:
            # This compares with the mean, and needs no division.
            # 나눗셈 없이 평균과 비교합니다.
            scaled = rings[i][j] * len(filled)
            rings[i][j] += (scaled < total) - (scaled > total)
print(sum(map(sum, rings)))
