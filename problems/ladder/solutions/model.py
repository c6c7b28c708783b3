n, m, h = map(int, input().split())
# rung[level][b] joins lines b and b + 1, which count from 1.
# rung[level][b]는 1부터 센 b번과 b + 1번 세로선을 잇습니다.
rung = [[False] * (n + 1) for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a - 1][b] = True


def descend(tokens, level):
    for b in range(1, n):
        if rung[level][b]:
            tokens[b], tokens[b + 1] = tokens[b + 1], tokens[b]


def swaps_needed(ends):
    ends, swaps = ends[:], 0
    for token in range(1, n + 1):
        while ends[token] != token:
            other = ends[token]
            ends[token], ends[other] = ends[other], other
            swaps += 1
    return swaps


def solvable(ends, first_level, spare):
    # ends[token] is the line on which that token finishes.
    # ends[token]은 그 말이 도착하는 세로선입니다.
    needed = swaps_needed(ends)
    if needed == 0 or needed > spare:
        return needed == 0
    tokens = list(range(n + 1))
    for level, row in enumerate(rung):
        for b in range(1, n) if level >= first_level else ():
            if not (row[b - 1] or row[b] or row[b + 1]):
                swapped, left, right = ends[:], tokens[b], tokens[b + 1]
                swapped[left], swapped[right] = ends[right], ends[left]
                row[b] = True
                if solvable(swapped, level, spare - 1):
                    return True
                row[b] = False
        descend(tokens, level)
    return False


finish = list(range(n + 1))
for level in range(h):
    descend(finish, level)
ends = [finish.index(token) for token in range(n + 1)]
print(next((count for count in range(4) if solvable(ends, 0, count)), -1))
