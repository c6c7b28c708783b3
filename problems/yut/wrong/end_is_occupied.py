# WA: lets only one token finish, since END then counts as occupied.
# END도 말이 있는 칸으로 보아, 말 하나만 도착할 수 있습니다.
follow = {cell: cell + 2 for cell in range(0, 40, 2)} | {40: 100, 100: 100}
for path in ([113, 116, 119, 125], [122, 124, 125], [128, 127, 126, 125, 130, 135, 40]):
    for at in range(len(path) - 1):
        follow[path[at]] = path[at + 1]
shortcut = {10: 113, 20: 122, 30: 128}

states = {(0, 0, 0, 0): 0}
for roll in map(int, input().split()):
    after = {}
    for tokens, total in states.items():
        for i, cell in enumerate(tokens):
            if cell == 100:
                continue
            cell = shortcut.get(cell, follow[cell])
            for _ in range(roll - 1):
                cell = follow[cell]
            if cell not in tokens:
                key = tuple(sorted([*tokens[:i], cell, *tokens[i + 1 :]]))
                after[key] = max(after.get(key, 0), total + cell % 100)
    states = after
print(max(states.values(), default=0))
