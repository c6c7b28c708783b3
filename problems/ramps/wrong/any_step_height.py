# WA: bridges a height difference of 2 or more.
# 높이 차가 2 이상이어도 경사로를 놓습니다.
from itertools import groupby

n, ramp = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for line in board + list(zip(*board, strict=True)):
    runs = [(0, 0), *((h, len(list(cells))) for h, cells in groupby(line)), (0, 0)]
    answer += all(
        width >= ramp * ((runs[i][0] > h) + (runs[i + 2][0] > h))
        for i, (h, width) in enumerate(runs[1:-1])
    )
print(answer)
