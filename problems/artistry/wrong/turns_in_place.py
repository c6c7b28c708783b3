# WA: turns the corners in place, reading squares that it has overwritten.
# 귀퉁이를 제자리에서 돌리다 이미 덮어쓴 칸을 읽습니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def copied(grid):
    return [list(row) for row in grid]


def transposed(grid):
    return [list(column) for column in zip(*grid, strict=False)]


def rotated(grid, turns=1):
    result = copied(grid)
    for _ in range(turns % 4):
        result = transposed(result[::-1])
    return result


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def neighbours(grid, cell, directions=FOUR):
    (r, c), rows, columns = (cell, len(grid), len(grid[0]))
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def regions(grid, joined):
    seen = set()
    for start in cells(len(grid), len(grid[0])):
        if start in seen:
            continue
        seen.add(start)
        region = [start]
        for r, c in region:
            for near in neighbours(grid, (r, c)):
                if near not in seen and joined(grid[r][c], grid[near[0]][near[1]]):
                    seen.add(near)
                    region.append(near)
        yield region


def score(board):
    size = {cell: len(patch) for patch in regions(board, int.__eq__) for cell in patch}
    return sum(
        (
            (size[r, c] + size[y, x]) * board[r][c] * board[y][x]
            for r, c in size
            for y, x in neighbours(board, (r, c), (DOWN, RIGHT))
            if board[r][c] != board[y][x]
        )
    )


def turned(board):
    half = len(board) // 2
    after = rotated(board, -1)
    for top in (0, half + 1):
        for left in (0, half + 1):
            for i, j in cells(half, half):
                after[top + j][left + half - 1 - i] = board[top + j][left + half - 1 - i] = board[
                    top + i
                ][left + j]
    return after


def run(board):
    total = score(board)
    for _turn in range(3):
        board = turned(board)
        total += score(board)
    return total


def main():
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(run(board))


main()
