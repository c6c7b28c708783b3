# RE: takes the mean even when every number has been erased.
# 수가 모두 지워졌을 때도 평균을 구합니다.
n, m, t = map(int, input().split())
left = {(i, j): int(v) for i in range(1, n + 1) for j, v in enumerate(input().split())}
for _ in range(t):
    x, d, k = map(int, input().split())
    shift = -k if d else k
    left = {(i, (j + shift) % m if i % x == 0 else j): v for (i, j), v in left.items()}
    kept = {}
    for (i, j), v in left.items():
        around = (i - 1, j), (i + 1, j), (i, (j - 1) % m), (i, (j + 1) % m)
        if all(left.get(cell) != v for cell in around):
            kept[i, j] = v
    if len(kept) == len(left):
        mean = sum(left.values()) / len(left)
        kept = {cell: v + (v < mean) - (v > mean) for cell, v in left.items()}
    left = kept
print(sum(left.values()))
