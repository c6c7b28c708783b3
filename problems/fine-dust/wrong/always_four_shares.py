# WA: takes four shares from every cell, even beside a wall or the purifier.
# 벽이나 공기청정기 옆 칸에서도 항상 네 방향의 몫을 뺍니다.
rows, cols, t = map(int, input().split())
room = {(r, c): int(v) for r in range(rows) for c, v in enumerate(input().split()) if v != "-1"}
p = next(r for r in range(rows) if (r, 0) not in room)
upper = [(p, c) for c in range(1, cols)] + [(r, cols - 1) for r in range(p - 1, 0, -1)]
upper += [(0, c) for c in range(cols - 1, 0, -1)] + [(r, 0) for r in range(p)]
lower = [(p + 1, c) for c in range(1, cols)] + [(r, cols - 1) for r in range(p + 2, rows - 1)]
lower += [(rows - 1, c) for c in range(cols - 1, 0, -1)] + [
    (r, 0) for r in range(rows - 1, p + 1, -1)
]

for _ in range(t):
    for (r, c), v in list(room.items()):
        room[r, c] -= v // 5 * 4
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in room:
                room[near] += v // 5
    for path in upper, lower:
        room.update(zip(path, [0] + [room[cell] for cell in path[:-1]], strict=True))
print(sum(room.values()))
