# WA: wraps the diagonal neighbours around the edges.
# 대각선 이웃을 셀 때도 들판의 양 끝이 이어진 것으로 봅니다.
import sys

MOVES = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
data = iter(map(int, sys.stdin.read().split()))
n, m = next(data), next(data)
water = {(r, c): next(data) for r in range(n) for c in range(n)}
sky = {(r, c) for r in (n - 2, n - 1) for c in (0, 1)}
for _ in range(m):
    (down, right), far = MOVES[next(data) - 1], next(data)
    wet = {((r + down * far) % n, (c + right * far) % n) for r, c in sky}
    for cell in wet:
        water[cell] += 1
    for r, c in wet:
        corners = [((r + i) % n, (c + j) % n) for i in (-1, 1) for j in (-1, 1)]
        water[r, c] += sum(water[corner] > 0 for corner in corners)
    sky = {cell for cell in water if water[cell] > 1} - wet
    for cell in sky:
        water[cell] -= 2
print(sum(water.values()))
