# Right, left, up, down: d ^ 1 is the opposite of d.
# 오른쪽, 왼쪽, 위, 아래 순서라서 d ^ 1이 반대 방향입니다.
DR, DC = (0, 0, -1, 1), (1, -1, 0, 0)
RED, BLUE = 1, 2

n, k = map(int, input().split())
rim = [[BLUE] * (n + 2)]
colour = rim + [[BLUE, *map(int, input().split()), BLUE] for _ in range(n)] + rim
stacks = [[[] for _ in range(n + 2)] for _ in range(n + 2)]
place, facing = [], []
for piece in range(k):
    r, c, d = map(int, input().split())
    place.append((r, c))
    facing.append(d - 1)
    stacks[r][c].append(piece)


def play():
    for turn in range(1, 1001):
        for piece in range(k):
            (r, c), d = place[piece], facing[piece]
            if colour[r + DR[d]][c + DC[d]] == BLUE:
                d = facing[piece] = d ^ 1
            y, x = r + DR[d], c + DC[d]
            if colour[y][x] == BLUE:
                continue
            at = stacks[r][c].index(piece)
            stacks[r][c], load = stacks[r][c][:at], stacks[r][c][at:]
            stacks[y][x] += load[::-1] if colour[y][x] == RED else load
            for each in load:
                place[each] = y, x
            if len(stacks[y][x]) >= 4:
                return turn
    return -1


print(play())
