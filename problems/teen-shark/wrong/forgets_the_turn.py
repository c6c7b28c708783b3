# WA: a fish that has to turn moves the new way, but its old direction stays on record.
# 방향을 바꾼 물고기가 새 방향으로 움직이지만, 저장된 방향은 그대로 둡니다.
WAYS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
data = [int(v) for _ in range(4) for v in input().split()]
direction = {data[i]: data[i + 1] - 1 for i in range(0, 32, 2)}


def hunt(cells, shark):
    cells = cells[:]
    eaten, cells[shark] = cells[shark], 0
    for fish in sorted(filter(None, cells)):
        at = cells.index(fish)
        for turn in range(8):
            dr, dc = WAYS[(direction[fish] + turn) % 8]
            r, c = at // 4 + dr, at % 4 + dc
            if 0 <= r < 4 and 0 <= c < 4 and 4 * r + c != shark:
                cells[at], cells[4 * r + c] = cells[4 * r + c], fish
                break
    best, (dr, dc) = 0, WAYS[direction[eaten]]
    for far in range(1, 4):
        r, c = shark // 4 + dr * far, shark % 4 + dc * far
        if 0 <= r < 4 and 0 <= c < 4 and cells[4 * r + c]:
            best = max(best, hunt(cells, 4 * r + c))
    return eaten + best


print(hunt(data[::2], 0))
