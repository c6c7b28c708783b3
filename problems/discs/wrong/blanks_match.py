# WA: counts two neighbouring blanks as equal numbers, which prevents the averaging.
# 이웃한 두 빈자리를 같은 수로 보아, 평균에 맞춘 조정을 건너뜁니다.
def matches(rings):
    for i, ring in enumerate(rings):
        for j in range(len(ring)):
            if ring[j] == ring[j - 1]:
                yield from ((i, j), (i, j - 1))
            if i and ring[j] == rings[i - 1][j]:
                yield from ((i, j), (i - 1, j))


n, m, t = map(int, input().split())
rings = [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    for ring in rings[x - 1 :: x]:
        for _ in range(k if d else m - k):
            ring.append(ring.pop(0))
    found = list(matches(rings))
    for i, j in found:
        rings[i][j] = 0
    if not found:
        mean = sum(map(sum, rings)) / sum(v > 0 for ring in rings for v in ring)
        rings = [[v - 1 if v > mean else v + (0 < v < mean) for v in ring] for ring in rings]
print(sum(map(sum, rings)))
