# WA: each route has its own copy of 25, 30, 35 and 40, so tokens there never collide.
# 경로마다 25, 30, 35, 40을 따로 두어, 그 칸에서 말이 겹치는 것을 막지 못합니다.
from functools import cache

TAIL = [25, 30, 35, 40]
ROUTES = [
    list(range(0, 41, 2)),
    [10, 13, 16, 19, *TAIL],
    [20, 22, 24, *TAIL],
    [30, 28, 27, 26, *TAIL],
]
dice = list(map(int, input().split()))


@cache
def search(turn, tokens):
    if turn == 10:
        return 0
    best = 0
    for i, (route, step) in enumerate(tokens):
        rest = tokens[:i] + tokens[i + 1 :]
        step += dice[turn]
        if route == 0 and step in (5, 10, 15):
            route, step = step // 5, 0
        if step >= len(ROUTES[route]):
            best = max(best, search(turn + 1, rest))
        elif (route, step) not in rest:
            after = tuple(sorted([*rest, (route, step)]))
            best = max(best, ROUTES[route][step] + search(turn + 1, after))
    return best


print(search(0, ((0, 0),) * 4))
