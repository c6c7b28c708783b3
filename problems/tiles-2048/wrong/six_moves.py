# WA: searches six moves instead of five.
# 다섯 번이 아니라 여섯 번까지 움직입니다.
from itertools import groupby

n = int(input())
boards = {tuple(tuple(map(int, input().split())) for _ in range(n))}


def squeeze(row):
    out = ()
    for tile, run in groupby(v for v in row if v):
        pairs, odd = divmod(len(list(run)), 2)
        out += (2 * tile,) * pairs + (tile,) * odd
    return out + (0,) * (n - len(out))


depth = 0
while depth <= 5:
    after = set()
    for board in boards:
        for side in (board, tuple(zip(*board, strict=True))):
            after.add(tuple(squeeze(row) for row in side))
            after.add(tuple(squeeze(row[::-1]) for row in side))
    boards = after
    depth += 1
print(max(max(row) for board in boards for row in board))
