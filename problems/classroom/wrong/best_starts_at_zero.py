# WA: starts the best counts at 0, so a seat with no favourite or empty neighbour is never chosen.
# 최댓값을 0에서 시작해, 이웃에 좋아하는 학생도 빈자리도 없는 자리는 고르지 못합니다.
n = int(input())
room = [[0] * n for _ in range(n)]
likes = {}


def around(r, c):
    steps = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [room[y][x] for y, x in steps if 0 <= y < n and 0 <= x < n]


for _ in range(n * n):
    me, *friends = map(int, input().split())
    likes[me] = friends
    best, row, col = (0, 0), 0, 0
    for r in range(n):
        for c in range(n):
            if room[r][c] == 0:
                near = around(r, c)
                key = (sum(v in friends for v in near), near.count(0))
                if key > best:
                    best, row, col = key, r, c
    room[row][col] = me
total = 0
for r in range(n):
    for c in range(n):
        count = sum(v in likes.get(room[r][c], []) for v in around(r, c))
        total += [0, 1, 10, 100, 1000][count]
print(total)
