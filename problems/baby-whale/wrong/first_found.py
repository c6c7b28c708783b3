# WA: takes the first unmown cell that the search meets.
# 탐색에서 처음 만난 칸을 고릅니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def turned_left(direction):
    return (-direction[1], direction[0])


def turned_right(direction):
    return (direction[1], -direction[0])


def opposite(direction):
    return (-direction[0], -direction[1])


def framed(grid, value):
    edge = [value] * len(grid[0])
    return [[value, *row, value] for row in (edge, *grid, edge)]


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def nearest(board, start, mown):
    last, ring = ({start: UP}, [start])
    while mown.issuperset(ring):
        ahead = [(moved(cell, way), way) for cell in ring for way in (LEFT, DOWN, RIGHT, UP)]
        ring = []
        for cell, way in ahead:
            if cell not in last and (not board[cell[0]][cell[1]]):
                last[cell] = way
                ring.append(cell)
    goal = next(cell for cell in ring if cell not in mown)
    return (goal, last[goal])


def run(r, c, d, board):
    board, facing = (framed(board, 1), (UP, DOWN, LEFT, RIGHT)[d - 1])
    order, mown = ([(r, c)], {(r, c)})
    for _ in find(board, 0)[1:]:
        for way in (facing, turned_left(facing), turned_right(facing), opposite(facing)):
            r, c = moved(order[-1], way)
            if not board[r][c] and (r, c) not in mown:
                facing = way
                order.append((r, c))
                break
        else:
            (r, c), facing = nearest(board, order[-1], mown)
            order.append((r, c))
        mown.add((r, c))
    return order


def main():
    n, r, c, d = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    for line in run(r, c, d, board):
        print(*line)


main()
