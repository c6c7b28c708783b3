# WA: does not let the hunter enter the same cell twice.
# 사냥꾼이 같은 칸에 다시 들어가지 못하게 합니다.
DR, DC = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]


def paths(r, c, so_far):
    if len(so_far) == 3:
        yield so_far
        return
    for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
        if 0 <= y < 4 and 0 <= x < 4 and (y, x) not in so_far:
            yield from paths(y, x, [*so_far, (y, x)])


def swim(r, c, d):
    for _ in range(8):
        y, x = r + DR[d], c + DC[d]
        if 0 <= y < 4 and 0 <= x < 4 and (y, x) != (hr, hc) and now - marked[y][x] > 2:
            return y, x, d
        d = (d + 7) % 8
    return r, c, d


m, s = map(int, input().split())
pond = [[[0] * 8 for _ in range(4)] for _ in range(4)]
for _ in range(m):
    r, c, d = (int(word) - 1 for word in input().split())
    pond[r][c][d] += 1
hr, hc = (int(word) - 1 for word in input().split())
marked = [[-9] * 4 for _ in range(4)]
states = [(r, c, d) for r in range(4) for c in range(4) for d in range(8)]
for now in range(s):
    moved = [[[0] * 8 for _ in range(4)] for _ in range(4)]
    for r, c, d in states:
        y, x, e = swim(r, c, d)
        moved[y][x][e] += pond[r][c][d]
    best = max(paths(hr, hc, []), key=lambda p: sum(sum(moved[r][c]) for r, c in set(p)))
    for hr, hc in best:
        if any(moved[hr][hc]):
            moved[hr][hc], marked[hr][hc] = [0] * 8, now
    for r, c, d in states:
        pond[r][c][d] += moved[r][c][d]
print(sum(pond[r][c][d] for r, c, d in states))
