UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def is_whole(shape):
    reached = [min(shape)]
    left = shape - set(reached)
    for cell in reached:
        near = left & {moved(cell, way) for way in FOUR}
        left -= near
        reached += near
    return not left


def repacked(n, shapes):
    free, placed = (set(cells(n, n)), {})
    for number in sorted(shapes, key=lambda each: (-len(shapes[each]), each)):
        x0, y0 = min(shapes[number])
        shape = [(x - x0, y - y0) for x, y in shapes[number]]
        for x, y in sorted(free):
            if all(((x + dx, y + dy) in free for dx, dy in shape)):
                placed[number] = {(x + dx, y + dy) for dx, dy in shape}
                free -= placed[number]
                break
    return placed


def score(shapes):
    owner = {cell: number for number, shape in shapes.items() for cell in shape}
    pairs = {(owner[cell], owner.get(moved(cell, way), 0)) for cell in owner for way in FOUR}
    return sum((len(shapes[a]) * len(shapes[b]) for a, b in pairs if a < b))


def run(n, stickers):
    shapes = {}
    scores = []
    for number, (x1, y1, x2, y2) in enumerate(stickers, 1):
        new = {(x, y) for x in range(x1, x2) for y in range(y1, y2)}
        shapes = {each: shape - new for each, shape in shapes.items()}
        shapes[number] = new
        shapes = {each: shape for each, shape in shapes.items() if shape and is_whole(shape)}
        shapes = repacked(n, shapes)
        scores.append(score(shapes))
    return scores


def main():
    n, q = map(int, input().split())
    stickers = [tuple(map(int, input().split())) for _ in range(q)]
    for line in run(n, stickers):
        print(line)


main()
