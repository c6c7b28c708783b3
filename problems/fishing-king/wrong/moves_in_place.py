# WA: moves the sharks on one grid, so an arrival fights a shark that has not left yet.
# 한 격자 위에서 상어를 옮겨, 도착한 상어가 아직 떠나지 않은 상어와 싸웁니다.
class Shark:
    def __init__(self, r, c, s, d, z):
        self.place = [r - 1, c - 1]
        self.axis = 0 if d <= 2 else 1
        self.velocity = s if d in (2, 3) else -s
        self.size = z

    def swim(self):
        end = sides[self.axis] - 1
        at = (self.place[self.axis] + self.velocity) % (2 * end)
        if at > end:
            at, self.velocity = 2 * end - at, -self.velocity
        self.place[self.axis] = at


*sides, count = map(int, input().split())
sharks = [Shark(*map(int, input().split())) for _ in range(count)]
grid = {tuple(shark.place): shark for shark in sharks}
caught = 0
for c in range(sides[1]):
    rows = [r for r in range(sides[0]) if (r, c) in grid]
    if rows:
        caught += grid.pop((rows[0], c)).size
    for cell, shark in list(grid.items()):
        if grid.get(cell) is shark:
            del grid[cell]
            shark.swim()
            rival = grid.get(tuple(shark.place))
            if rival is None or rival.size < shark.size:
                grid[tuple(shark.place)] = shark
print(caught)
