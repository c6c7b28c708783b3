# WA: numbers a new pebble by how many it has.
# 지금 가진 개수로 새 조약돌의 번호를 정합니다.
from bisect import insort


class Shelf:
    def __init__(self, pebbles):
        self.held, self.last = (dict(enumerate(pebbles, 1)), len(pebbles))
        self.weights = sorted((w for w, _ in pebbles))

    def collect(self, w, v):
        self.last = len(self.held) + 1
        self.held[self.last] = (w, v)
        insort(self.weights, w)

    def give(self, i):
        if i not in self.held:
            return -1
        w, v = self.held.pop(i)
        self.weights.remove(w)
        return v

    def pack(self, w):
        best = [0] * (w + 1)
        for weight, v in self.held.values():
            best[weight:] = [
                a if a > b + v else b + v for a, b in zip(best[weight:], best, strict=False)
            ]
        return best[w]

    def alike(self, d):
        count = low = 0
        for at, w in enumerate(self.weights):
            while w - self.weights[low] > d:
                low += 1
            count += at - low
        return count


def main():
    q = int(input())
    _, _n, *values = map(int, input().split())
    pebbles = [tuple(values[at : at + 2]) for at in range(0, len(values), 2)]
    shelf = Shelf(pebbles)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 2:
            shelf.collect(*given)
        elif command == 3:
            lines.append(str(shelf.give(*given)))
        elif command == 4:
            lines.append(str(shelf.pack(*given)))
        elif command == 5:
            lines.append(str(shelf.alike(*given)))
    print("\n".join(lines))


main()
