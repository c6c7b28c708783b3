# WA: fills each column from the top.
# 각 열을 위에서부터 채웁니다.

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


def matched(board):
    return [cell for group in regions(board, int.__eq__) if len(group) >= 3 for cell in group]


def turned(board, turns, top, left):
    after = copied(board)
    for r, row in enumerate(rotated([row[left : left + 3] for row in board[top : top + 3]], turns)):
        after[top + r][left : left + 3] = row
    return after


def run(k, board, bag):
    supply, scores = (iter(bag), [])
    for _turn in range(k):
        options = (
            turned(board, turns, top, left) for turns in (1, 2, 3) for left, top in cells(3, 3)
        )
        board = max(options, key=lambda each: len(matched(each)))
        taken = matched(board)
        if not taken:
            break
        scores.append(0)
        while taken:
            scores[-1] += len(taken)
            for r, c in sorted(taken, key=lambda cell: (cell[1], cell[0])):
                board[r][c] = next(supply)
            taken = matched(board)
    return [scores]


def main():
    k, _m = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(5)]
    bag = list(map(int, input().split()))
    for line in run(k, board, bag):
        print(*line)


main()
