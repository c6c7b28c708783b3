# WA: lets salt pass through stones.
# 소금이 돌을 지나가게 합니다.
from collections import deque

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def filled(rows, columns, value):
    return [[value] * columns for _ in range(rows)]


def copied(grid):
    return [list(row) for row in grid]


def inside(grid, cell):
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])


def neighbours(grid, cell, directions=FOUR):
    (r, c), rows, columns = (cell, len(grid), len(grid[0]))
    return [
        (r + dr, c + dc) for dr, dc in directions if 0 <= r + dr < rows and 0 <= c + dc < columns
    ]


def distances(grid, starts, passable):
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        cell = queue.popleft()
        for near in neighbours(grid, cell):
            if near not in steps and passable(grid[near[0]][near[1]]):
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def stepped(yard, cell, goal):
    steps = distances(yard, [goal], lambda value: not value)
    ways = [near for near in neighbours(yard, cell, (RIGHT, DOWN, LEFT, UP)) if near in steps]
    return min(ways, key=steps.__getitem__, default=cell)


def sprayed(board, sprinklers, charges):
    salt, waiting = (filled(len(board), len(board), 0), dict(enumerate(sprinklers)))
    while True:
        ready = [at for at, (r, c, p) in waiting.items() if charges[at] + salt[r][c] >= p]
        if not ready:
            return salt
        for at in ready:
            y, x, p = waiting.pop(at)
            charges[at] = 0
            salt[y][x] += p
            for way in FOUR:
                (r, c), amount = (moved((y, x), way), p // 2)
                while inside(board, (r, c)):
                    salt[r][c] += amount
                    (r, c), amount = (moved((r, c), way), amount // 2)


def run(n, board, snails, sprinklers):
    yard, goal, crawling = (copied(board), (n - 1, n - 1), dict(enumerate(snails)))
    results, charges = ([-1] * len(snails), [0] * len(sprinklers))
    for r, c in snails:
        yard[r][c] = 2
    for turn in range(1, 101):
        for snail, (r, c) in list(crawling.items()):
            yard[r][c] = 0
            r, c = crawling[snail] = stepped(yard, (r, c), goal)
            if (r, c) == goal:
                results[snail] = turn
                del crawling[snail]
            else:
                yard[r][c] = 2
        charges = [each + 10 for each in charges]
        salt = sprayed(board, sprinklers, charges)
        crawling = {snail: (r, c) for snail, (r, c) in crawling.items() if salt[r][c] < 20}
        if not crawling:
            break
    return results


def main():
    n, m, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    snails = [tuple(map(int, input().split())) for _ in range(m)]
    sprinklers = [tuple(map(int, input().split())) for _ in range(k)]
    for line in run(n, board, snails, sprinklers):
        print(line)


main()
