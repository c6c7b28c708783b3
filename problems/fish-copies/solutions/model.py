from collections import Counter

DR, DC = (0, -1, -1, -1, 0, 1, 1, 1), (-1, -1, 0, 1, 1, 1, 0, -1)
POND = {(r, c) for r in range(1, 5) for c in range(1, 5)}


def swim(fish, free):
    moved = Counter()
    for ((r, c), d), count in fish.items():
        ways = [(d - turn) % 8 for turn in range(8)]
        options = [((r + DR[way], c + DC[way]), way) for way in ways]
        moved[next((each for each in options if each[0] in free), ((r, c), d))] += count
    return moved


def paths(r, c, steps):
    if steps == 0:
        return [[]]
    ahead = [cell for cell in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)) if cell in POND]
    return [[cell, *rest] for cell in ahead for rest in paths(*cell, steps - 1)]


def catch(fish, path):
    return sum(fish[cell, d] for cell in set(path) for d in range(8))


m, s = map(int, input().split())
fish = Counter()
for _ in range(m):
    r, c, d = map(int, input().split())
    fish[(r, c), d - 1] += 1
hunter = tuple(map(int, input().split()))
marked_in = dict.fromkeys(POND, -3)
for now in range(s):
    moved = swim(fish, {cell for cell in POND if cell != hunter and now - marked_in[cell] > 2})
    # The paths are in dictionary order, and max keeps the first of equals.
    # 경로는 사전순이고, max는 같은 값 중 첫 번째를 고릅니다.
    path = max(paths(*hunter, 3), key=lambda each: catch(moved, each))
    hunter = path[-1]
    for (cell, d), count in moved.items():
        if cell in path:
            marked_in[cell] = now
        else:
            fish[cell, d] += count
print(sum(fish.values()))
