from heapq import heappop, heappush

n, m, q = map(int, input().split())
# Zone 0 is the ground. A height is base[x] + lift[zone[x]].
# 0번 구역은 땅입니다. 높이는 base[x] + lift[zone[x]]입니다.
zone, base, lift = [0] * (n + 1), [0] * (n + 1), [0] * (m + 1)
lows, highs, leaders = [[] for _ in lift], [[] for _ in lift], []


def height(x):
    return base[x] + lift[zone[x]]


def lowest(z):
    heap = lows[z]
    while heap and (zone[-heap[0][1]] != z or base[-heap[0][1]] != heap[0][0]):
        heappop(heap)
    return -heap[0][1] if heap else 0


def offer_leader(z):
    heap = highs[z]
    while heap and (zone[heap[0][1]] != z or base[heap[0][1]] != -heap[0][0]):
        heappop(heap)
    if heap:
        heappush(leaders, (heap[0][0] - lift[z], heap[0][1]))


def place(x, z, h):
    old, zone[x] = zone[x], z if h > 0 else 0
    if h > 0:
        base[x] = h - lift[z]
        heappush(lows[z], (base[x], -x))
        heappush(highs[z], (-base[x], x))
        if highs[z][0][1] == x or old == z:
            offer_leader(z)
    if old and old != zone[x]:
        offer_leader(old)


def wind(z, change):
    lift[z] += change
    landed = 0
    while (x := lowest(z)) and height(x) <= 0:
        zone[x] = 0
        landed += 1
    offer_leader(z)
    return landed


def recall(x):
    answer = height(x) if zone[x] else -1
    place(x, 0, 0)
    return answer


def photograph():
    while leaders:
        key, x = heappop(leaders)
        if zone[x] and height(x) == -key:
            place(x, zone[x], -key // 2)
            return f"{x} {-key}"
    return -1


def drift(z):
    x = lowest(z)
    if x:
        place(x, z % m + 1, height(x))
    return x or -1


for x, (z, h) in enumerate(zip(input().split(), input().split()), 1):
    place(x, int(z), int(h))
COMMANDS = {100: place, 200: wind, 300: recall, 400: photograph, 500: drift}
out = []
for _ in range(q):
    code, *values = map(int, input().split())
    answer = COMMANDS[code](*values)
    if code != 100:
        out.append(answer)
print("\n".join(map(str, out)))
