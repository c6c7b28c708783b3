from collections import defaultdict

WAYS = ((0, 1), (0, -1), (-1, 0), (1, 0))


def meetings(bubbles):
    found = defaultdict(list)
    for d, (dx, dy) in enumerate(WAYS):
        for other, (ex, ey) in enumerate(WAYS[:d]):
            u, v = (dx - ex, dy - ey)
            lines = defaultdict(list)
            for j, (x, y, way, _) in enumerate(bubbles):
                if way == other:
                    lines[x * v - y * u].append((j, x * u + y * v))
            for i, (x, y, way, _) in enumerate(bubbles):
                for j, along in lines[x * v - y * u] if way == d else ():
                    if (gap := (along - x * u - y * v)) > 0:
                        found[2 * gap // (u * u + v * v)].append((i, j))
    return found


def run(bubbles):
    gone = set()
    total = 0
    for _time, pairs in sorted(meetings(bubbles).items()):
        popped = {each for pair in pairs if gone.isdisjoint(pair) for each in pair}
        gone |= popped
        total += sum(bubbles[each][3] for each in popped)
    return total


def main():
    for number in range(1, int(input()) + 1):
        n = int(input())
        bubbles = [tuple(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(bubbles)}")


main()
