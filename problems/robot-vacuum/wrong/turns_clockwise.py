# WA: turns clockwise.
# 시계 방향으로 돕니다.
n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
while room[r][c] != 1:
    room[r][c] = 2
    if any(room[r + dr[k]][c + dc[k]] == 0 for k in range(4)):
        d = (d + 1) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
    else:
        r, c = r - dr[d], c - dc[d]
print(sum(row.count(2) for row in room))
