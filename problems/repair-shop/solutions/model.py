def served(durations, queue):
    free, done = ([0] * len(durations), [])
    for time, _, visitor in sorted(queue):
        start, desk = min(((max(time, each), desk) for desk, each in enumerate(free)))
        free[desk] = start + durations[desk]
        done.append((free[desk], desk + 1, visitor))
    return done


def run(a, b, first, second, arrival):
    photographed = served(first, [(time, 0, visitor) for visitor, time in enumerate(arrival, 1)])
    stamped = served(second, photographed)
    at_a = {visitor for _, desk, visitor in photographed if desk == a}
    return sum((visitor for _, desk, visitor in stamped if desk == b and visitor in at_a)) or -1


def main():
    for number in range(1, int(input()) + 1):
        _n, _m, _k, a, b = map(int, input().split())
        first = list(map(int, input().split()))
        second = list(map(int, input().split()))
        arrival = list(map(int, input().split()))
        print(f"#{number} {run(a, b, first, second, arrival)}")


main()
