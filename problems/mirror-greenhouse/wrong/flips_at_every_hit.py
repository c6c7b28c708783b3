# WA: flips a mirror back when the beam hit it twice.
# 빛이 두 번 닿은 거울을 두 번 돌려 원래 모양으로 되돌립니다.
n, h, t = map(int, input().split())
a = {(r, c): int(x) for r in range(n) for c, x in enumerate(input().split())}
entries = [(0, c, 1, 0) for c in range(n)]
for _ in range(3):
    entries += [(c, n - 1 - r, dc, -dr) for r, c, dr, dc in entries[-n:]]


def around(r, c):
    return [p for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if p in a]


def follow(r, c, dr, dc):
    lit, hits, top = [], [], 0
    while (r, c) in a:
        x = a[r, c]
        if x < 0:
            hits.append((r, c))
            dr, dc = (-dc, -dr) if x == -1 else (dc, dr)
        elif x > top:
            top = x
            lit.append((r, c))
        r, c = r + dr, c + dc
    return lit, hits


total, last = 0, -1
for _ in range(t):
    beams = {w: follow(*entries[w]) for w in range(4 * n) if w != last}
    last = min((-len(lit), len(hits), w) for w, (lit, hits) in beams.items())[2]
    lit, hits = beams[last]
    for p in lit:
        a[p] += 1
        if a[p] == h:
            total += 1
            for q in around(*p):
                a[q] = a[q] or 1
            a[p] = 0
    old = dict(a)
    for p, x in old.items():
        if x > 0 and p not in lit and sum(old[q] > x for q in around(*p)) >= 2:
            a[p] -= 1
    for p in hits:
        a[p] = -3 - a[p]
    if lit:
        r, c = lit[-1]
        low = min(r, c, n - 1 - r, n - 1 - c)
        ring = [(low, c) for c in range(low, n - 1 - low)]
        side = len(ring)
        for i in range(3 * side):
            ring.append((ring[i][1], n - 1 - ring[i][0]))
        a.update({ring[(i + len(lit)) % len(ring)]: a[p] for i, p in enumerate(ring)})
print(total)
for r in range(n):
    print(*(a[r, c] for c in range(n)))
