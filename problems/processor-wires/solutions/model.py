UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


def inside(grid, cell):
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])


def ditches(board, well):
    found = []
    for way in FOUR:
        line = (moved(well, way, far) for far in range(1, len(board)))
        ditch = frozenset(cell for cell in line if inside(board, cell))
        if not any((board[r][c] for r, c in ditch)):
            found.append(ditch)
    return sorted(found, key=len)


def run(n, board):
    wells = [ditches(board, (r, c)) for r, c in find(board, 1) if {r, c}.isdisjoint((0, n - 1))]
    best = (len(wells) + 1, 0)

    def dig(at, dry, dug):
        nonlocal best
        if (dry, len(dug)) >= best:
            return
        if at == len(wells):
            best = (dry, len(dug))
            return
        for ditch in wells[at]:
            if dug.isdisjoint(ditch):
                dig(at + 1, dry, dug | ditch)
        dig(at + 1, dry + 1, dug)

    dig(0, 0, frozenset())
    return best[1]


def main():
    for number in range(1, int(input()) + 1):
        n = int(input())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(n, board)}")


main()
