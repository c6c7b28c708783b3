# WA: waits a whole lap for a bag that is right in front of its owner.
# 바로 앞에 있는 가방도 한 바퀴를 기다립니다.
from collections import defaultdict
from heapq import heappop, heappush


class Hall:
    def __init__(self, w):
        self.w, self.bags = (w, 0)
        self.spot = {}
        self.wants = {}
        self.early = defaultdict(list)
        self.pickups = []

    def plan(self, t, origin, name):
        heappush(self.pickups, (t + ((self.spot[name] - origin - t) % self.w or self.w), name))

    def load(self, t, x, name):
        self.bags += 1
        if name in self.spot:
            self.plan(t, x - t, name)
        else:
            self.early[name].append(x - t)

    def arrive(self, t, x, name, n):
        self.spot[name], self.wants[name] = (x, n)
        for origin in self.early.pop(name, ()):
            self.plan(t, origin, name)

    def census(self, t):
        while self.pickups and self.pickups[0][0] <= t:
            _, name = heappop(self.pickups)
            self.bags -= 1
            self.wants[name] -= 1
            if not self.wants[name]:
                del self.wants[name]
        return [len(self.wants), self.bags]


def main():
    w, q = map(int, input().split())
    hall = Hall(w)
    lines = []
    for _ in range(q):
        command, *given = input().split()
        if command == "100":
            hall.load(int(given[0]), int(given[1]), given[2])
        elif command == "200":
            hall.arrive(int(given[0]), int(given[1]), given[2], int(given[3]))
        elif command == "300":
            lines.append(" ".join(map(str, hall.census(int(given[0])))))
    print("\n".join(lines))


main()
