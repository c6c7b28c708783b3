n = int(input())
# A border of -1 is neither empty nor anybody's favourite.
# 테두리의 -1은 빈자리도, 좋아하는 학생도 아닙니다.
seats = [[-1] * (n + 2)] + [[-1] + [0] * n + [-1] for _ in range(n)] + [[-1] * (n + 2)]
cells = [(r, c) for r in range(1, n + 1) for c in range(1, n + 1)]
likes = {}


def score(r, c, favourites):
    total = 0
    for other in (seats[r - 1][c], seats[r + 1][c], seats[r][c - 1], seats[r][c + 1]):
        if other == 0:
            total += 1
        elif other in favourites:
            total += 5
    return total


for _ in range(n * n):
    student, *favourites = map(int, input().split())
    likes[student] = favourites
    # Of equal seats, max keeps the first.
    # 점수가 같으면 max는 먼저 나온 자리를 고릅니다.
    empty = [(r, c) for r, c in cells if seats[r][c] == 0]
    r, c = max(empty, key=lambda seat: score(*seat, favourites))
    seats[r][c] = student
print(sum((0, 1, 10, 100, 1000)[score(r, c, likes[seats[r][c]]) // 5] for r, c in cells))
