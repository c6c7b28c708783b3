# WA: starts the trail at position 0.
# 등산로가 위치 0에서 시작한다고 봅니다.
from heapq import heappop, heappush


class Trail:
    def __init__(self, n, places):
        self.n, self.place = (n, [0, *places])
        self.after = {}
        self.before = {}
        self.gaps = []
        for a, b in zip(self.place, [*places, 0], strict=False):
            self.join(a, b)

    def join(self, a, b):
        self.after[a], self.before[b] = (b, a)
        if a and b:
            heappush(self.gaps, (a - b, a, b))

    def widest(self):
        while self.after.get(self.gaps[0][1]) != self.gaps[0][2]:
            heappop(self.gaps)
        return self.gaps[0][1:]

    def build(self):
        a, b = self.widest()
        x = (a + b + 1) // 2
        self.place.append(x)
        self.join(a, x)
        self.join(x, b)

    def demolish(self, i):
        self.join(self.before.pop(self.place[i]), self.after.pop(self.place[i]))

    def worst(self):
        a, b = self.widest()
        return max(b - a, 2 * self.after[0], 2 * (self.n - self.before[0]))


def main():
    q = int(input())
    _, n, _m, *places = map(int, input().split())
    trail = Trail(n, places)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            trail.build()
        elif command == 300:
            trail.demolish(*given)
        elif command == 400:
            lines.append(str(trail.worst()))
    print("\n".join(lines))


main()
