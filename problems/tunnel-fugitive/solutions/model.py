UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def inside(grid, cell):
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])


OPENINGS = (
    (),
    FOUR,
    (UP, DOWN),
    (LEFT, RIGHT),
    (UP, RIGHT),
    (DOWN, RIGHT),
    (DOWN, LEFT),
    (UP, LEFT),
)


def run(r, c, t, board):
    seen, ring = ({(r, c)}, {(r, c)})
    for _time in range(1, t):
        ahead = ((y + dy, x + dx, (-dy, -dx)) for y, x in ring for dy, dx in OPENINGS[board[y][x]])
        ring = {
            (y, x)
            for y, x, back in ahead
            if inside(board, (y, x)) and back in OPENINGS[board[y][x]]
        } - seen
        seen |= ring
    return len(seen)


def main():
    for number in range(1, int(input()) + 1):
        n, _m, r, c, t = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(r, c, t, board)}")


main()
