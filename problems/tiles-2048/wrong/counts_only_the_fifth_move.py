# WA: besides the first tiles, counts only those that the fifth move merges.
# 처음 타일 외에는 다섯 번째 이동에서 합쳐진 타일만 셉니다.
from itertools import groupby

n = int(input())
start = tuple(tuple(map(int, input().split())) for _ in range(n))
best = max(map(max, start))


def squeeze(row, last):
    global best
    out = ()
    for tile, run in groupby(v for v in row if v):
        pairs, odd = divmod(len(list(run)), 2)
        if pairs and last:
            best = max(best, 2 * tile)
        out += (2 * tile,) * pairs + (tile,) * odd
    return out + (0,) * (n - len(out))


boards = {start}
for move in range(1, 6):
    after = set()
    for board in boards:
        for side in (board, tuple(zip(*board, strict=True))):
            after.add(tuple(squeeze(row, move == 5) for row in side))
            after.add(tuple(squeeze(row[::-1], move == 5) for row in side))
    boards = after
print(best)
