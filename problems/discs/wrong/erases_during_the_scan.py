# WA: erases each pair as it is found, so a third equal neighbour survives.
# 같은 수의 쌍을 찾자마자 지워, 이어져 있던 세 번째 수가 남습니다.
from collections import deque

n, m, t = map(int, input().split())
discs = [deque(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        discs[i].rotate(k if d == 0 else -k)
    erased = False
    for i in range(n):
        for j in range(m):
            for r, c in ((i, (j + 1) % m), (i + 1, j)):
                if r < n and discs[i][j] and discs[i][j] == discs[r][c]:
                    discs[i][j] = discs[r][c] = 0
                    erased = True
    numbers = [v for disc in discs for v in disc if v]
    if numbers and not erased:
        mean = sum(numbers) / len(numbers)
        discs = [deque(v and v + (v < mean) - (v > mean) for v in disc) for disc in discs]
print(sum(map(sum, discs)))
