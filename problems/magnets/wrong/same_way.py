# WA: turns the neighbours the same way.
# 이웃을 같은 방향으로 돌립니다.


def run(wheels, turns):
    for w, d in turns:
        ways = [0] * 4
        ways[w - 1] = d
        for at in range(w, 4):
            if wheels[at - 1][2] != wheels[at][6]:
                ways[at] = ways[at - 1]
        for at in reversed(range(w - 1)):
            if wheels[at][2] != wheels[at + 1][6]:
                ways[at] = ways[at + 1]
        wheels = [wheel[-way:] + wheel[:-way] for wheel, way in zip(wheels, ways, strict=False)]
    return sum((wheel[0] << at for at, wheel in enumerate(wheels)))


def main():
    for number in range(1, int(input()) + 1):
        k = int(input())
        wheels = [list(map(int, input().split())) for _ in range(4)]
        turns = [tuple(map(int, input().split())) for _ in range(k)]
        print(f"#{number} {run(wheels, turns)}")


main()
