DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)

n, m, k, t = map(int, input().split())
height = {(r, c): int(h) for r in range(1, n + 1) for c, h in enumerate(input().split(), 1)}
food = dict.fromkeys(height, 0)
place, facing, weight = [], [], []
for _ in range(k):
    r, c, d, w = map(int, input().split())
    place.append((r, c))
    facing.append(d - 1)
    weight.append(w)


def step(cell, d):
    return cell[0] + DR[d % 4], cell[1] + DC[d % 4]


def flood(level):
    wet, stack = set(), [(n, c) for c in range(1, m + 1)]
    while stack:
        cell = stack.pop()
        if cell in height and cell not in wet and height[cell] < level:
            wet.add(cell)
            food[cell] += level - height[cell]
            stack += [step(cell, d) for d in range(4)]
    return wet


def walk(crab):
    # It gives the crabs that were pushed.
    # 밀려난 게의 목록을 돌려줍니다.
    options = []
    for turn in (1, 3):
        d = (facing[crab] + turn) % 4
        target = beyond = step(place[crab], d)
        line = []
        while beyond in place:
            line.append(place.index(beyond))
            beyond = step(beyond, d)
        reachable = beyond in height and height[target] <= height[place[crab]] + 2
        if reachable and sum(weight[other] for other in line) <= weight[crab]:
            options.append((food[target], len(line), turn == 1, d, line))
    if not options:
        return []
    d, line = max(options)[3:]
    place[crab] = step(place[crab], d)
    for other in line:
        place[other], facing[other] = step(place[other], d), (d + 2) % 4
    return line


def eat_and_dig(wet):
    before = dict(height)
    for crab, cell in enumerate(place):
        if cell in wet:
            weight[crab] = max(1, weight[crab] - 1)
        elif food[cell]:
            meal = min(5, food[cell])
            weight[crab] += meal
            food[cell] -= meal
        else:
            behind = step(cell, facing[crab] + 2)
            if before[cell]:
                height[cell] -= 1
                if behind in height:
                    height[behind] += 1
            facing[crab] = (facing[crab] + 1) % 4


for level in map(int, input().split()):
    wet, pushed = flood(level), set()
    for crab in sorted(range(k), key=lambda each: (-weight[each], each)):
        if crab not in pushed:
            pushed.update(walk(crab))
    eat_and_dig(wet)
for crab in range(k):
    print(*place[crab], weight[crab])
