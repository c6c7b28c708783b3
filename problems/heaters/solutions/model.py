FACING = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

rows, columns, goal = map(int, input().split())
room = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
steps = {((r, c), (r + dr, c + dc)) for r, c in room for dr, dc in FACING.values()}
steps = {(cell, other) for cell, other in steps if other in room}
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    cell, other = (x - 1, y - 1), (x - 1, y) if t else (x - 2, y - 1)
    steps -= {(cell, other), (other, cell)}


def advanced(cells, dr, dc):
    return {(r + dr, c + dc) for r, c in cells if ((r, c), (r + dr, c + dc)) in steps}


gain = dict.fromkeys(room, 0)
for heater, kind in room.items():
    if kind in FACING:
        dr, dc = FACING[kind]
        front = advanced({heater}, dr, dc)
        for strength in (5, 4, 3, 2, 1):
            for cell in front:
                gain[cell] += strength
            # Sideways first, and then forward.
            # 먼저 옆으로, 그다음 앞으로 갑니다.
            front |= advanced(front, dc, dr) | advanced(front, -dc, -dr)
            front = advanced(front, dr, dc)

heat = dict.fromkeys(room, 0)
border = [(r, c) for r, c in room if r in (0, rows - 1) or c in (0, columns - 1)]
for number in range(1, 101):
    before = {cell: heat[cell] + gain[cell] for cell in room}
    heat = dict(before)
    for cell, other in steps:
        flow = (before[cell] - before[other]) // 4
        if flow > 0:
            heat[cell] -= flow
            heat[other] += flow
    for cell in border:
        heat[cell] = max(0, heat[cell] - 1)
    if all(heat[cell] >= goal for cell in room if room[cell] == 5):
        print(number)
        break
else:
    print(101)
