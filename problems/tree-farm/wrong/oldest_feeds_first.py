# WA: appends seedlings at the back, so the older trees eat first.
# 새로 난 나무를 맨 뒤에 붙여, 나이 든 나무가 먼저 양분을 먹습니다.
n, m, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [[[] for _ in range(n)] for _ in range(n)]
for _ in range(m):
    x, y, z = map(int, input().split())
    trees[x - 1][y - 1].append(z)

for _ in range(k):
    parents = []
    for r in range(n):
        for c in range(n):
            alive, rot = [], 0
            for age in trees[r][c]:
                if food[r][c] >= age:
                    food[r][c] -= age
                    alive.append(age + 1)
                else:
                    rot += age // 2
            trees[r][c] = alive
            food[r][c] += rot + a[r][c]
            parents += [(r, c) for age in alive if age % 5 == 0]
    for r, c in parents:
        for y in range(max(0, r - 1), min(n, r + 2)):
            for x in range(max(0, c - 1), min(n, c + 2)):
                if (y, x) != (r, c):
                    trees[y][x].append(1)
print(sum(len(cell) for row in trees for cell in row))
