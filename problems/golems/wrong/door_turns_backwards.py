# WA: turns the door the wrong way.
# 문을 반대 방향으로 돌립니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def cross(y, x):
    return [(y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]


def landed(owner, rows, columns, x, d):

    def fits(y, x):
        return y < rows and 1 < x < columns and owner.keys().isdisjoint(cross(y, x))

    y = -1
    while True:
        for side in (0, -1, 1):
            if fits(y + 1, x + side) and fits(y, x + side):
                y, x, d = (y + 1, x + side, (d - side) % 4)
                break
        else:
            return (y, x, d)


def lowest(owner, doors, start):
    reached, seen = ([start], {start})
    for centre in reached:
        near = {owner[cell] for cell in cross(*doors[centre]) if cell in owner} - seen
        seen |= near
        reached += near
    return max(reached)[0] + 1


def run(r, c, flakes):
    owner = {}
    doors = {}
    total = 0
    for column, door in flakes:
        y, x, d = landed(owner, r, c, column, door)
        if y <= 1:
            owner = {}
            continue
        owner.update(dict.fromkeys(cross(y, x), (y, x)))
        doors[y, x] = moved((y, x), FOUR[d])
        total += lowest(owner, doors, (y, x))
    return total


def main():
    r, c, k = map(int, input().split())
    flakes = [tuple(map(int, input().split())) for _ in range(k)]
    print(run(r, c, flakes))


main()
