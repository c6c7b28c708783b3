# WA: pushes out a row for each tile in rows 0 and 1, rather than for each of those rows in use.
# 0행과 1행 중 타일이 있는 행의 수가 아니라, 거기 있는 타일의 수만큼 행을 밀어냅니다.
class Well:
    def __init__(self):
        self.tiles, self.score = set(), 0

    def remove_row(self, row):
        self.tiles = {(r + (r < row), c) for r, c in self.tiles if r != row}

    def add(self, column, width, height):
        columns = range(column, column + width)
        floor = min((r for r, c in self.tiles if c in columns), default=6)
        self.tiles |= {(r, c) for r in range(floor - height, floor) for c in columns}
        for row in range(6):
            if all((row, c) in self.tiles for c in range(4)):
                self.remove_row(row)
                self.score += 1
        for _ in range(sum(r < 2 for r, _ in self.tiles)):
            self.remove_row(5)


first, second = Well(), Well()
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    width, height = 1 + (t == 2), 1 + (t == 3)
    first.add(y, width, height)
    second.add(x, height, width)
print(first.score + second.score)
print(len(first.tiles) + len(second.tiles))
