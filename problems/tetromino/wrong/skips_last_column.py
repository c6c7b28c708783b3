# WA: its loop stops one short, so no piece ever touches the last column.
# 반복이 한 칸 일찍 끝나서 조각이 마지막 열에 닿지 않습니다.
import sys

n, m, *values = map(int, sys.stdin.read().split())
shapes = {frozenset([(0, 0)])}
for _ in range(3):
    shapes = {
        shape | {near}
        for shape in shapes
        for r, c in shape
        for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
        if near > (0, 0) and near not in shape
    }
best = 0
for shape in shapes:
    rows, columns = zip(*shape, strict=True)
    offsets = [r * m + c for r, c in shape]
    for r in range(n - max(rows)):
        for c in range(-min(columns), m - max(columns) - 1):
            best = max(best, sum(values[r * m + c + offset] for offset in offsets))
print(best)
