# WA: takes direction 1 as y + 1, as on graph paper, which mirrors every curve.
# 수학의 좌표평면처럼 방향 1을 y + 1로 보아, 모든 커브가 뒤집힙니다.
def dragon(start, d, g):
    points = [start, start + (1, 1j, -1, -1j)[d]]
    for _ in range(g):
        end = points[-1]
        points += [end + (p - end) * -1j for p in reversed(points[:-1])]
    return points


seen = set()
for _ in range(int(input())):
    x, y, d, g = map(int, input().split())
    seen.update(dragon(complex(x, y), d, g))
print(len([p for p in seen if p + 1 in seen and p + 1j in seen and p + 1 + 1j in seen]))
