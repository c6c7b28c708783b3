# East, south, west, north: clockwise.
# 동, 남, 서, 북의 시계 방향 순서입니다.
DR, DC = (0, 1, 0, -1), (1, 0, -1, 0)

n, m, k = map(int, input().split())
board = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}
score = {}
for start, value in board.items():
    if start not in score:
        region, score[start] = [start], 0
        for r, c in region:
            for other in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if board.get(other) == value and other not in score:
                    score[other] = 0
                    region.append(other)
        for cell in region:
            score[cell] = value * len(region)

top, north, east = 1, 2, 3
r = c = d = total = 0
for _ in range(k):
    if (r + DR[d], c + DC[d]) not in board:
        d = (d + 2) % 4
    r, c = r + DR[d], c + DC[d]
    if d == 0:
        top, east = 7 - east, top
    elif d == 1:
        top, north = north, 7 - top
    elif d == 2:
        top, east = east, 7 - top
    else:
        top, north = 7 - north, top
    total += score[r, c]
    if 7 - top != board[r, c]:
        d = (d + (1 if 7 - top > board[r, c] else 3)) % 4
print(total)
