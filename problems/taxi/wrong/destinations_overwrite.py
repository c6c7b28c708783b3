# WA: keeps one passenger's number for each destination cell, so shared destinations are lost.
# 목적지 칸마다 승객 번호를 하나만 적어, 목적지가 같은 승객을 놓칩니다.
n, m, fuel = map(int, input().split())
grid = [[1] * (n + 2), *([1, *map(int, input().split()), 1] for _ in range(n)), [1] * (n + 2)]
taxi = tuple(map(int, input().split()))
starts, ends = {}, {}
for number in range(m):
    a, b, c, d = map(int, input().split())
    starts[a, b] = ends[c, d] = number


def spread(start):
    dist, order = {start: 0}, [start]
    for r, c in order:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if grid[y][x] == 0 and (y, x) not in dist:
                dist[y, x] = dist[r, c] + 1
                order.append((y, x))
    return dist


while starts and fuel >= 0:
    dist = spread(taxi)
    a, pickup = min((dist.get(cell, 10**9), cell) for cell in starts)
    number, dist = starts.pop(pickup), spread(pickup)
    b, taxi = min(((dist[p], p) for p in dist if ends.get(p) == number), default=(10**9, taxi))
    fuel = fuel - a + b if fuel >= a + b else -1
print(fuel)
