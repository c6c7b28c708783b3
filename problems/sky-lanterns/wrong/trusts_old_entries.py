# WA: takes a heap entry as true whenever its lantern is in that zone.
# 풍등이 그 구역에 있기만 하면 힙의 낡은 항목도 유효하다고 봅니다.
from heapq import heapify, heappop, heappush

B = 1 << 17


def main():
    with open(0) as lines:
        _, m, q = map(int, next(lines).split())
        zone = [0, *map(int, next(lines).split())]
        key = [0] + [int(h) * B - x for x, h in enumerate(next(lines).split(), 1)]
        commands = lines.readlines()
    lift = [0] * (m + 1)
    lows = [[] for _ in lift]
    for x in range(1, len(zone)):
        lows[zone[x]].append(key[x])
    highs = [[-k for k in heap] for heap in lows]
    for heap in lows + highs:
        heapify(heap)
    best = sorted(heap[0] for heap in highs if heap)

    def publish(z):
        heap = highs[z]
        while heap:
            x = heap[0] % B
            if zone[x] == z and key[x] == -heap[0]:
                heappush(best, heap[0] - lift[z] * B)
                return
            heappop(heap)

    def lowest(z):
        heap = lows[z]
        while heap:
            x = -heap[0] % B
            if zone[x] == z:
                return x
            heappop(heap)
        return 0

    def height(x):
        return (key[x] + x) // B + lift[zone[x]]

    def place(x, z, h):
        old, zone[x] = zone[x], z
        if z:
            key[x] = (h - lift[z]) * B - x
            heappush(lows[z], key[x])
            heappush(highs[z], -key[x])
            publish(z)
        if old != z:
            publish(old)

    out = []
    for line in commands[:q]:
        code, *args = map(int, line.split())
        if code == 100:
            place(*args)
        elif code == 200:
            z, landed = args[0], 0
            lift[z] += args[1]
            while (x := lowest(z)) and height(x) <= 0:
                zone[x] = 0
                landed += 1
            publish(z)
            out.append(landed)
        elif code == 300:
            out.append(height(args[0]) if zone[args[0]] else -1)
            place(args[0], 0, 0)
        elif code == 400:
            while best:
                h, x = divmod(heappop(best), B)
                if zone[x] and height(x) == -h:
                    out.append(f"{x} {-h}")
                    place(x, zone[x] if -h > 1 else 0, -h // 2)
                    break
            else:
                out.append(-1)
        else:
            x = lowest(args[0])
            out.append(x or -1)
            if x:
                place(x, args[0] % m + 1, height(x))
    print("\n".join(map(str, out)))


main()
