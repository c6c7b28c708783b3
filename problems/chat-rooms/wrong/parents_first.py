# WA: builds the counts as if every parent had the smaller number.
# 상위 봉수대의 번호가 항상 더 작다고 보고 수를 셉니다.
from collections import defaultdict

DIGIT = 18


def depths(parents):
    children = defaultdict(list)
    for tower, parent in enumerate(parents, 1):
        children[parent].append(tower)
    depth, order = ({0: 0}, [0])
    for tower in order:
        order += children[tower]
        depth.update(dict.fromkeys(children[tower], depth[tower] + 1))
    return depth


def fire(reach):
    return ((1 << DIGIT * (min(reach, 20) + 1)) - 1) // ((1 << DIGIT) - 1)


class Chain:
    def __init__(self, parents, ranges):
        self.parent, self.own = ([0, *parents], [0, *map(fire, ranges)])
        self.clear, self.tally = ([False] + [True] * len(parents), self.own[:])
        for tower in range(len(parents), 0, -1):
            self.tally[self.parent[tower]] += self.tally[tower] >> DIGIT

    def send(self, tower, amount, sign):
        while amount and self.clear[tower]:
            tower, amount = (self.parent[tower], amount >> DIGIT)
            self.tally[tower] += sign * amount

    def toggle(self, c):
        self.send(c, self.tally[c], -1)
        self.clear[c] = not self.clear[c]
        self.send(c, self.tally[c], 1)

    def stoke(self, c, x):
        change = fire(x) - self.own[c]
        self.own[c] += change
        self.tally[c] += change
        self.send(c, abs(change), 1 if change > 0 else -1)

    def exchange(self, a, b):
        for tower, parent in ((a, self.parent[b]), (b, self.parent[a])):
            self.send(tower, self.tally[tower], -1)
            self.parent[tower] = parent
            self.send(tower, self.tally[tower], 1)

    def heard(self, c):
        return self.tally[c] % (1 << DIGIT) - 1


def main():
    n, q = map(int, input().split())
    _, *values = map(int, input().split())
    parents, ranges = values[:n], values[n:]
    chain = Chain(parents, ranges)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            chain.toggle(*given)
        elif command == 300:
            chain.stoke(*given)
        elif command == 400:
            chain.exchange(*given)
        elif command == 500:
            lines.append(str(chain.heard(*given)))
    print("\n".join(lines))


main()
