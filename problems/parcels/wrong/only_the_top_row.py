# WA: checks only the bale's top row.
# 더미의 맨 위 행만 확인합니다.


def stacked(n, bales):
    tops, bases = ([0] * (n + 1), [])
    for _, h, w, c in bales:
        bases.append(max(tops[c : c + w]))
        tops[c : c + w] = [bases[-1] + h] * w
    return bases


def run(n, bales):
    order = []
    while bales:
        side = -1 if len(order) % 2 else 1
        spans = [
            (k, base, base + h, side * c)
            for (k, h, _, c), base in zip(bales, stacked(n, bales), strict=False)
        ]
        label = min(
            (
                k
                for k, low, high, place in spans
                if not any((other < place and a < high and (high <= b) for _, a, b, other in spans))
            )
        )
        order.append(label)
        bales = [bale for bale in bales if bale[0] != label]
    return order


def main():
    n, m = map(int, input().split())
    bales = [tuple(map(int, input().split())) for _ in range(m)]
    for line in run(n, bales):
        print(line)


main()
