# WA: tries a new pipe only from a to b when it is laid.
# 배관을 새로 놓을 때 a에서 b로 가는 방향만 확인합니다.
from heapq import heappop, heappush


def main():
    with open(0) as lines:
        n, q = map(int, next(lines).split())
        commands = lines.readlines()
    warmth, pump = [0] * (n + 1), [0] * (n + 1)
    pipes = [[] for _ in warmth]
    tally = [n] + [0] * 20
    heap = []

    def reach(a, heat):
        if heat > warmth[a]:
            tally[warmth[a]] -= 1
            tally[heat] += 1
            warmth[a] = heat
            heappush(heap, (-heat, a))

    def spread():
        count = 0
        while heap:
            key, a = heappop(heap)
            heat, shift = warmth[a], pump[a]
            if heat != -key:
                continue
            count += 1
            for b, w in pipes[a]:
                if heat - (w >> shift) > warmth[b]:
                    reach(b, heat - (w >> shift))
        return count

    out = []
    for line in commands[:q]:
        code, a, *rest = map(int, line.split())
        if code == 100:
            b, w = rest
            pipes[a].append((b, w))
            pipes[b].append((a, w))
            reach(b, warmth[a] - (w >> pump[a]))
            out.append(spread())
        elif code == 200:
            reach(a, rest[0])
            out.append(spread())
        elif code == 300 and pump[a]:
            out.append(-1)
        elif code == 300:
            pump[a] = 1
            for b, w in pipes[a]:
                reach(b, warmth[a] - w // 2)
            out.append(spread())
        else:
            out.append(warmth[a] if code == 400 else sum(tally[a:]))
    print("\n".join(map(str, out)))


main()
