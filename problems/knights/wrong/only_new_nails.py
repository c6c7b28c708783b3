# WA: counts only the nails that are newly covered.
# 새로 덮인 못만 셉니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def framed(grid, value):
    edge = [value] * len(grid[0])
    return [[value, *row, value] for row in (edge, *grid, edge)]


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


NAIL, PILLAR = (1, 2)


def under(r, c, rows, columns):
    return {(r + y, c + x) for y, x in cells(rows, columns)}


def pushed(floor, shapes, first, way):
    moving, after = ([first], {})
    for crate in moving:
        after[crate] = {moved(cell, way) for cell in shapes[crate]}
        if any((floor[r][c] == PILLAR for r, c in after[crate])):
            return {}
        moving += [each for each in shapes if each not in moving and shapes[each] & after[crate]]
    return after


def run(board, crates, pushes):
    floor = framed(board, PILLAR)
    shapes = {at: under(*crate[:4]) for at, crate in enumerate(crates)}
    wear = [0] * len(crates)
    for i, d in pushes:
        after = pushed(floor, shapes, i - 1, FOUR[d]) if i - 1 in shapes else {}
        shapes.update(after)
        for crate in after.keys() - {i - 1}:
            wear[crate] += sum(
                (
                    floor[r][c] == NAIL
                    for r, c in after[crate]
                    if moved((r, c), FOUR[d]) not in after[crate]
                )
            )
            if wear[crate] >= crates[crate][4]:
                del shapes[crate]
    return sum(wear[crate] for crate in shapes)


def main():
    w, n, q = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(w)]
    crates = [tuple(map(int, input().split())) for _ in range(n)]
    pushes = [tuple(map(int, input().split())) for _ in range(q)]
    print(run(board, crates, pushes))


main()
