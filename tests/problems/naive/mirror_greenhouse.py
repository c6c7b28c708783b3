"""A naive solver for mirror-greenhouse, written from the statement alone."""

Cell = tuple[int, int]
Board = dict[Cell, int]
EMPTY, SLASH, BACKSLASH = 0, -1, -2
STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
BOUNCES = {
    SLASH: {"right": "up", "up": "right", "left": "down", "down": "left"},
    BACKSLASH: {"right": "down", "down": "right", "left": "up", "up": "left"},
}


def beside(cell: Cell, direction: str) -> Cell:
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def neighbours(board: Board, cell: Cell) -> list[Cell]:
    return [beside(cell, d) for d in STEPS if beside(cell, d) in board]


def shine(board: Board, cell: Cell, direction: str) -> tuple[list[Cell], list[Cell]]:
    """The plants that are lit and the mirrors that are hit, both in order."""
    passed: list[int] = []
    lit, hit = [], []
    while cell in board:
        if board[cell] in BOUNCES:
            hit.append(cell)
            direction = BOUNCES[board[cell]][direction]
        elif board[cell] > 0:
            if all(board[cell] > height for height in passed):
                lit.append(cell)
            passed.append(board[cell])
        cell = beside(cell, direction)
    return lit, hit


def revolve_by_one(board: Board, n: int, ring: int) -> None:
    first, last = ring, n + 1 - ring
    before = dict(board)
    for i in range(first, last):
        board[first, i + 1] = before[first, i]
        board[i + 1, last] = before[i, last]
        board[last, i] = before[last, i + 1]
        board[i, first] = before[i + 1, first]


def solve(text: str) -> str:
    read = map(int, text.split()).__next__
    n, h, t = read(), read(), read()
    lines = range(1, n + 1)
    board = {(r, c): read() for r in lines for c in lines}
    windows = (
        [((1, c), "down") for c in lines]
        + [((r, n), "left") for r in lines]
        + [((n, c), "up") for c in reversed(lines)]
        + [((r, 1), "right") for r in reversed(lines)]
    )
    harvested, chosen = 0, 0
    for _ in range(t):
        choices = []
        for number, (cell, direction) in enumerate(windows, 1):
            if number != chosen:
                lit, hit = shine(board, cell, direction)
                choices.append((-len(lit), len(hit), number, lit, hit))
        _, _, chosen, lit, hit = min(choices)

        for cell in lit:
            board[cell] += 1
        for cell in lit:
            if board[cell] == h:
                for other in neighbours(board, cell):
                    if board[other] == EMPTY:
                        board[other] = 1
                board[cell] = EMPTY
                harvested += 1

        shaded = [
            cell
            for cell in board
            if board[cell] > 0
            and cell not in lit
            and sum(board[other] > board[cell] for other in neighbours(board, cell)) >= 2
        ]
        for cell in shaded:
            board[cell] -= 1

        for cell in set(hit):
            board[cell] = BACKSLASH if board[cell] == SLASH else SLASH

        if lit:
            r, c = lit[-1]
            for _ in lit:
                revolve_by_one(board, n, min(r, c, n + 1 - r, n + 1 - c))
    rows = [" ".join(str(board[r, c]) for c in lines) for r in lines]
    return "".join(f"{line}\n" for line in [harvested, *rows])
