from heapq import heappop, heappush

n, q = map(int, input().split())
warmth, pump = [0] * (n + 1), [False] * (n + 1)
pipes = [[] for _ in warmth]
at_least = [0] * 21
# Pairs of (-heat, house), so that the hottest comes first.
# 가장 뜨거운 것이 먼저 나오도록 (-온도, 집)을 담습니다.
offers = []


def offer(house, ways):
    for other, loss in ways:
        heat = warmth[house] - (loss // 2 if pump[house] else loss)
        if heat > warmth[other]:
            heappush(offers, (-heat, other))


def spread():
    warmed = 0
    while offers:
        key, house = heappop(offers)
        if -key > warmth[house]:
            for level in range(warmth[house] + 1, 1 - key):
                at_least[level] += 1
            warmth[house] = -key
            warmed += 1
            offer(house, pipes[house])
    return warmed


def obey(code, a, b=0, loss=0):
    if code == 400:
        return warmth[a]
    if code == 500:
        return at_least[a]
    if code == 100:
        for house, other in ((a, b), (b, a)):
            pipes[house].append((other, loss))
            offer(house, [(other, loss)])
    elif code == 200:
        heappush(offers, (-b, a))
    elif pump[a]:
        return -1
    else:
        pump[a] = True
        offer(a, pipes[a])
    return spread()


print("\n".join(str(obey(*map(int, input().split()))) for _ in range(q)))
