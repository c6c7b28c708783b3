from collections import deque

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
UP_LEFT = (-1, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def copied(grid):
    return [list(row) for row in grid]


def find(grid, *values):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held in values]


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


NEST, CLOSED = (1, 2)


def run(board, goals):
    wood, time = (copied(board), 0)
    walking = {}

    def steps_to(goal):
        return distances(wood, [goal], lambda value: value != CLOSED)

    while walking or time < len(goals):
        for goal, cell in walking.items():
            steps = steps_to(goal)
            ways = [
                near for near in neighbours(wood, cell, (UP, LEFT, RIGHT, DOWN)) if near in steps
            ]
            walking[goal] = min(ways, key=steps.__getitem__)
        for r, c in [goal for goal, cell in walking.items() if goal == cell]:
            wood[r][c] = CLOSED
            del walking[r, c]
        if time < len(goals):
            goal = moved(goals[time], UP_LEFT)
            steps = steps_to(goal)
            _, (r, c) = min((steps[cell], cell) for cell in find(wood, NEST) if cell in steps)
            walking[goal], wood[r][c] = ((r, c), CLOSED)
        time += 1
    return time


def main():
    n, m = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    goals = [tuple(map(int, input().split())) for _ in range(m)]
    print(run(board, goals))


main()
