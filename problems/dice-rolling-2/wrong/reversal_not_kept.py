# WA: rolls backwards at the edge, but steers on from the old heading.
# 지도의 끝에서 반대로 구르지만, 다음 방향은 예전 방향을 기준으로 정합니다.
rows, cols, moves = map(int, input().split())
grid = {complex(c, r): int(v) for r in range(rows) for c, v in enumerate(input().split())}
size = {}
for start in grid:
    if start not in size:
        region = edge = {start}
        while edge:
            edge = {z + w for z in edge for w in (1, -1, 1j, -1j)} - region
            edge = {z for z in edge if grid.get(z) == grid[start]}
            region = region | edge
        size.update(dict.fromkeys(region, len(region)))

face = {1: 3, -1: 4, 1j: 5, -1j: 2}
under, at, heading, total = 6, 0, 1, 0
for _ in range(moves):
    step = heading if at + heading in grid else -heading
    at += step
    under, face[step], face[-step] = face[step], 7 - under, under
    total += grid[at] * size[at]
    if under != grid[at]:
        heading *= 1j if under > grid[at] else -1j
print(total)
