# WA: starts the search at length 1.
# 길이 1부터 탐색합니다.


def patches(places, length):
    count, covered = (0, 0)
    for x in places:
        if x > covered:
            count, covered = (count + 1, x + length)
    return count


class Road:
    def __init__(self, holes):
        self.holes, self.last = (dict(enumerate(holes, 1)), len(holes))

    def crack(self, x):
        self.last += 1
        self.holes[self.last] = x

    def mend(self, i):
        del self.holes[i]

    def shortest(self, r):
        places = list(self.holes.values())
        low, high = (1, places[-1] // r)
        while low < high:
            middle = (low + high) // 2
            if patches(places, middle) <= r:
                high = middle
            else:
                low = middle + 1
        return low


def main():
    q = int(input())
    _, _n, *holes = map(int, input().split())
    road = Road(holes)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            road.crack(*given)
        elif command == 300:
            road.mend(*given)
        elif command == 400:
            lines.append(str(road.shortest(*given)))
    print("\n".join(lines))


main()
