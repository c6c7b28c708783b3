# WA: lets the first bee take its best flower before the second chooses.
# 첫째 꿀벌이 가장 좋은 꽃을 먼저 고르게 합니다.


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


WAYS = ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0))


def route(start, moves):
    places = [start]
    for move in moves:
        places.append(moved(places[-1], WAYS[move]))
    return places


def run(first, second, flowers):
    total = 0
    for bees in zip(route((1, 1), first), route((10, 10), second), strict=False):
        ones, others = (
            [None, *(each for each in flowers if manhattan(bee, each[:2]) <= each[2])]
            for bee in bees
        )
        gain = max(
            sum(each[3] for each in {one, other} if each)
            for one in [max(ones, key=lambda each: each[3] if each else 0)]
            for other in others
        )
        total += gain
    return total


def main():
    for number in range(1, int(input()) + 1):
        _m, a = map(int, input().split())
        first = list(map(int, input().split()))
        second = list(map(int, input().split()))
        flowers = [tuple(map(int, input().split())) for _ in range(a)]
        print(f"#{number} {run(first, second, flowers)}")


main()
