# WA: lets a bush hide the cell behind it.
# 덤불이 그 뒤의 칸도 가리게 합니다.

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def opposite(direction):
    return (-direction[0], -direction[1])


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def patrol(n):
    out, run = ([(n // 2 + 1, n // 2 + 1)], 0)
    while len(out) < n * n:
        for _ in range(run // 2 + 1):
            out.append(moved(out[-1], FOUR[run % 4]))
        run += 1
    return out[: n * n] + out[n * n - 2 : 0 : -1]


def hopped(n, rabbit, keeper):
    cell, way = rabbit
    if manhattan(cell, keeper) > 3:
        return rabbit
    if not all(1 <= each <= n for each in moved(cell, way)):
        way = opposite(way)
    return (cell if moved(cell, way) == keeper else moved(cell, way), way)


def run(n, k, rabbits, bushes):
    route, hidden, score = (patrol(n), set(bushes), 0)
    free = [((x, y), RIGHT if d == 1 else DOWN) for x, y, d in rabbits]
    for turn in range(1, k + 1):
        last, here, ahead = (route[(turn + at) % len(route)] for at in (-1, 0, 1))
        free = [hopped(n, rabbit, last) for rabbit in free]
        beyond = (2 * ahead[0] - here[0], 2 * ahead[1] - here[1])
        lit = {here, ahead, ahead if ahead in hidden else beyond} - hidden
        left = [rabbit for rabbit in free if rabbit[0] not in lit]
        score += turn * (len(free) - len(left))
        free = left
    return score


def main():
    n, m, h, k = map(int, input().split())
    rabbits = [tuple(map(int, input().split())) for _ in range(m)]
    bushes = [tuple(map(int, input().split())) for _ in range(h)]
    print(run(n, k, rabbits, bushes))


main()
