# WA: lets a crab dig sand that another threw in the same step.
# 같은 단계에서 다른 게가 던진 흙까지 팔 수 있게 합니다.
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
    return cell[0] + DR[d], cell[1] + DC[d]


for level in map(int, input().split()):
    wet, stack = set(), [(n, c) for c in range(1, m + 1)]
    while stack:
        cell = stack.pop()
        if cell in height and cell not in wet and height[cell] < level:
            wet.add(cell)
            food[cell] += level - height[cell]
            stack += [step(cell, d) for d in range(4)]
    pushed = set()
    for i in sorted(range(k), key=lambda i: -weight[i]):
        if i in pushed:
            continue
        best = None
        for turn in (1, 3):
            d = (facing[i] + turn) % 4
            target = end = step(place[i], d)
            line = []
            while end in place:
                line.append(place.index(end))
                end = step(end, d)
            if end not in height or height[target] > height[place[i]] + 2:
                continue
            if sum(weight[j] for j in line) <= weight[i]:
                option = (food[target], len(line), -turn, d, line)
                best = max(best, option) if best else option
        if best:
            d, line = best[3:]
            place[i] = step(place[i], d)
            for j in line:
                place[j], facing[j] = step(place[j], d), d ^ 2
                pushed.add(j)
    for i, cell in enumerate(place):
        if cell in wet:
            weight[i] = max(1, weight[i] - 1)
        elif food[cell]:
            weight[i] += min(5, food[cell])
            food[cell] = max(0, food[cell] - 5)
        else:
            if height[cell]:
                height[cell] -= 1
                if step(cell, facing[i] ^ 2) in height:
                    height[step(cell, facing[i] ^ 2)] += 1
            facing[i] = (facing[i] + 1) % 4
for i in range(k):
    print(*place[i], weight[i])
