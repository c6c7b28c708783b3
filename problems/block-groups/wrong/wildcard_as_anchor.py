# WA: lets a wildcard be the anchor of a group.
# 만능 블록도 그룹의 기준 블록으로 삼습니다.
n, m = map(int, input().split())
grid = {(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}


def groups():
    done = set()
    for start in sorted(grid):
        if grid[start] < 1 or start in done:
            continue
        found, stack = {start}, [start]
        while stack:
            r, c = stack.pop()
            for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if near not in found and grid.get(near) in (0, grid[start]):
                    found.add(near)
                    stack.append(near)
        done |= found
        if len(found) >= 2:
            yield len(found), sum(grid[cell] == 0 for cell in found), min(found), sorted(found)


def gravity():
    for r, c in sorted(grid, reverse=True):
        if grid[r, c] != -1:
            block = grid.pop((r, c))
            while r + 1 < n and (r + 1, c) not in grid:
                r += 1
            grid[r, c] = block


total = 0
while best := max(groups(), default=None):
    total += best[0] ** 2
    for cell in best[3]:
        del grid[cell]
    gravity()
    grid = {(n - 1 - c, r): block for (r, c), block in grid.items()}
    gravity()
print(total)
