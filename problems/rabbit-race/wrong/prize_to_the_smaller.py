# WA: gives a tied prize to the smaller number.
# 동률이면 번호가 작은 쪽에 상금을 줍니다.
from heapq import heappop, heappush


def furthest(place, stride, length):
    circle = 2 * (length - 1)
    up, down = ((place - 1 + stride) % circle, (place - 1 - stride) % circle)
    return max(min(up, circle - up), min(down, circle - down)) + 1


class Field:
    def __init__(self, n, m, hoppers):
        self.n, self.m, self.stride = (n, m, dict(hoppers))
        self.heap = [(0, 2, 1, 1, i) for i in sorted(self.stride)]
        self.shared, self.own = (0, dict.fromkeys(self.stride, 0))

    def race(self, k, s):
        stops = {}
        for _ in range(k):
            jumps, _, r, c, i = heappop(self.heap)
            y, x = (furthest(r, self.stride[i], self.n), furthest(c, self.stride[i], self.m))
            gain, r, c = max((y + c, y, c), (r + x, r, x))
            heappush(self.heap, (jumps + 1, gain, r, c, i))
            self.shared += gain
            self.own[i] -= gain
            stops[i] = (gain, r, c, -i)
        self.own[-max(stops.values())[3]] += s

    def feed(self, i, f):
        self.stride[i] *= f

    def best(self):
        return self.shared + max(self.own.values())


def main():
    q = int(input())
    _, n, m, _p, *values = map(int, input().split())
    hoppers = [tuple(values[at : at + 2]) for at in range(0, len(values), 2)]
    field = Field(n, m, hoppers)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            field.race(*given)
        elif command == 300:
            field.feed(*given)
        elif command == 400:
            lines.append(str(field.best()))
    print("\n".join(lines))


main()
