from collections import Counter


def rewritten(rows):
    result = []
    for row in rows:
        pairs = sorted((count, value) for value, count in Counter(row).items() if value)
        result.append([each for count, value in pairs[:50] for each in (value, count)])
    width = max(map(len, result))
    return [row + [0] * (width - len(row)) for row in result]


def transposed(rows):
    return list(zip(*rows))


r, c, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(3)]
for operations in range(101):
    if r <= len(a) and c <= len(a[0]) and a[r - 1][c - 1] == k:
        print(operations)
        break
    a = rewritten(a) if len(a) >= len(a[0]) else transposed(rewritten(transposed(a)))
else:
    print(-1)
