# WA: cools the border by rows and then by columns, so the corners lose 2.
# 가장자리를 행과 열로 나누어 식혀서, 귀퉁이 칸이 2씩 내려갑니다.
DR, DC = [0, 0, 0, -1, 1], [0, 1, -1, 0, 0]
R, C, K = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
shut = [[[False, c == C - 1, c == 0, r == 0, r == R - 1] for c in range(C)] for r in range(R)]
for _ in range(int(input())):
    x, y, t = map(int, input().split())
    if t == 0:
        shut[x - 1][y - 1][3] = shut[x - 2][y - 1][4] = True
    else:
        shut[x - 1][y - 1][1] = shut[x - 1][y][2] = True
warm = [[0] * C for _ in range(R)]
temp = [[0] * C for _ in range(R)]


def blow(r, c, d, power, seen):
    if power == 0 or (r, c) in seen:
        return
    seen.add((r, c))
    warm[r][c] += power
    for side in (0, 3, 4) if d <= 2 else (0, 1, 2):
        y, x = r + DR[side], c + DC[side]
        if not shut[r][c][side] and not shut[y][x][d]:
            blow(y + DR[d], x + DC[d], d, power - 1, seen)


def run():
    spots = [(r, c) for r in range(R) for c in range(C)]
    for r, c in spots:
        if 0 < (d := room[r][c]) < 5:
            blow(r + DR[d], c + DC[d], d, 5, set())
    rim = [(r, c) for r in (0, R - 1) for c in range(C)]
    rim += [(r, c) for r in range(R) for c in (0, C - 1)]
    for turn in range(1, 101):
        for r, c in spots:
            temp[r][c] += warm[r][c]
        old = [row[:] for row in temp]
        for r, c in spots:
            for d in range(1, 5):
                y, x = r + DR[d], c + DC[d]
                if not shut[r][c][d] and old[r][c] > old[y][x]:
                    flow = (old[r][c] - old[y][x]) // 4
                    temp[r][c] -= flow
                    temp[y][x] += flow
        for r, c in rim:
            temp[r][c] = max(0, temp[r][c] - 1)
        if min(temp[r][c] for r, c in spots if room[r][c] == 5) >= K:
            return turn
    return 101


print(run())
