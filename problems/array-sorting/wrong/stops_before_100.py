# WA: tests the matrix after 0 to 99 operations, but not after the 100th.
# 연산을 99번 한 배열까지만 확인하고, 100번째 연산 뒤에는 확인하지 않습니다.
from collections import Counter
from itertools import zip_longest

r, c, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(3)]


def rewrite(line):
    pairs = sorted(Counter(v for v in line if v).items(), key=lambda p: (p[1], p[0]))
    return [v for pair in pairs for v in pair][:100]


for t in range(100):
    if r <= len(a) and c <= len(a[0]) and a[r - 1][c - 1] == k:
        print(t)
        break
    if len(a) >= len(a[0]):
        a = list(zip(*zip_longest(*map(rewrite, a), fillvalue=0), strict=True))
    else:
        a = list(zip_longest(*map(rewrite, zip(*a, strict=True)), fillvalue=0))
else:
    print(-1)
