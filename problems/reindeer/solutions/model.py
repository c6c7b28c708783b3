UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def opposite(direction):
    return (-direction[0], -direction[1])


def gap(one, other):
    dr, dc = (one[0] - other[0], one[1] - other[1])
    return dr * dr + dc * dc


def sign(value):
    return (value > 0) - (value < 0)


class Yard:
    def __init__(self, n, calf, herders):
        self.n, self.calf = (n, calf)
        self.places = {i - 1: (r, c) for i, r, c in herders}
        self.scores, self.awake = ([0] * len(herders), [0] * len(herders))

    def holds(self, cell):
        return min(cell) >= 1 and max(cell) <= self.n

    def hit(self, herder, strength, way, turn):
        self.scores[herder] += strength
        self.awake[herder] = turn + 2
        del self.places[herder]
        standing = {cell: each for each, cell in self.places.items()}
        cell = moved(self.calf, way, strength)
        while cell in standing:
            self.places[herder] = cell
            herder, cell = (standing[cell], moved(cell, way))
        self.places[herder] = cell
        if not self.holds(cell):
            del self.places[herder]

    def charge(self, strength, turn):
        _, (r, c), herder = max(
            ((-gap(cell, self.calf), cell, i) for i, cell in self.places.items())
        )
        way = (sign(r - self.calf[0]), sign(c - self.calf[1]))
        self.calf = moved(self.calf, way)
        if self.calf == (r, c):
            self.hit(herder, strength, way, turn)

    def chase(self, herder, strength, turn):
        cell, taken = (self.places[herder], set(self.places.values()))
        ways = [(0, 0), *(way for way in FOUR if moved(cell, way) not in taken)]
        way = min(ways, key=lambda way: gap(moved(cell, way), self.calf))
        self.places[herder] = moved(cell, way)
        if self.places[herder] == self.calf:
            self.hit(herder, strength, opposite(way), turn)


def run(n, m, c, d, y, x, herders):
    yard = Yard(n, (y, x), herders)
    for turn in range(m):
        if not yard.places:
            break
        yard.charge(c, turn)
        for herder in range(len(herders)):
            if herder in yard.places and yard.awake[herder] <= turn:
                yard.chase(herder, d, turn)
        for herder in yard.places:
            yard.scores[herder] += 1
    return [yard.scores]


def main():
    n, m, p, c, d = map(int, input().split())
    y, x = map(int, input().split())
    herders = [tuple(map(int, input().split())) for _ in range(p)]
    for line in run(n, m, c, d, y, x, herders):
        print(*line)


main()
