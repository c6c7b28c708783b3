# WA: packs equal neighbours anywhere in a changed pile, not only at the seam.
# 새로 맞닿은 자리뿐 아니라, 바뀐 더미의 어디서든 소가 같은 이웃을 포장합니다.
def pack(pile):
    kept = []
    for x in pile:
        if kept and kind[kept[-1]] == kind[x]:
            kept.pop()
        else:
            kept.append(x)
    pairs = (len(pile) - len(kept)) // 2
    pile[:] = kept
    return pairs


def pull(x):
    for pile in piles:
        if x in pile:
            pile.remove(x)
            return pack(pile)
    return -1


n, m, q = map(int, input().split())
kind = [0, *map(int, input().split())]
piles = [[] for _ in range(m + 1)]
for x, a in enumerate(map(int, input().split()), 1):
    piles[a].append(x)
for _ in range(q):
    code, a, *rest = map(int, input().split())
    if code <= 200:
        lifted, piles[a] = piles[a][:: -1 if code == 100 else 1], []
        piles[rest[0]] += lifted
        print(pack(piles[rest[0]]))
    elif code == 300:
        print(pull(a))
    elif code == 400:
        pairs = max(0, pull(a))
        piles[rest[0]].append(a)
        print(pairs + pack(piles[rest[0]]))
    else:
        print(f"{piles[a][-1]} {piles[a][0]}" if piles[a] else -1)
