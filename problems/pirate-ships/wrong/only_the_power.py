# WA: trusts any entry whose power is right.
# 힘만 맞으면 힙의 항목을 믿습니다.
from heapq import heappop, heappush


class Kennel:
    def __init__(self, dogs):
        self.power = {i: p for i, p, _ in dogs}
        self.rest = {i: r for i, _, r in dogs}
        self.ready, self.time = (set(self.power), 0)
        self.heap = sorted(((-p, i) for i, p, _ in dogs))
        self.returns = []

    def adopt(self, i, p, r):
        self.rest[i] = r
        self.ready.add(i)
        self.train(i, p)

    def train(self, i, p):
        self.time += 1
        self.power[i] = p
        heappush(self.heap, (-p, i))

    def mush(self):
        self.time += 1
        while self.returns and self.returns[0][0] <= self.time:
            _, i = heappop(self.returns)
            self.ready.add(i)
            heappush(self.heap, (-self.power[i], i))
        team = []
        while self.heap and len(team) < 5:
            key, i = heappop(self.heap)
            if -key == self.power[i]:
                pass
                team.append(i)
                heappush(self.returns, (self.time + self.rest[i], i))
        return [sum(self.power[i] for i in team), len(team), *team]


def main():
    q = int(input())
    _, _n, *values = map(int, input().split())
    dogs = [tuple(values[at : at + 3]) for at in range(0, len(values), 3)]
    kennel = Kennel(dogs)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            kennel.adopt(*given)
        elif command == 300:
            kennel.train(*given)
        elif command == 400:
            lines.append(" ".join(map(str, kennel.mush())))
    print("\n".join(lines))


main()
