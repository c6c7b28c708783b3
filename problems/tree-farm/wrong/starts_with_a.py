# WA: starts each cell with its yearly amount of nutrients, instead of 5.
# 처음 양분을 5가 아니라 해마다 보충하는 양으로 둡니다.
n, m, k = map(int, input().split())
yearly = [int(v) for _ in range(n) for v in input().split()]
left = yearly[:]
trees = []
for _ in range(m):
    x, y, z = map(int, input().split())
    trees.append((x - 1, y - 1, z))
AROUND = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]

for _ in range(k):
    grown, born, extra = [], [], yearly[:]
    for r, c, age in trees:
        if left[r * n + c] < age:
            extra[r * n + c] += age // 2
            continue
        left[r * n + c] -= age
        grown.append((r, c, age + 1))
        if age % 5 == 4:
            born += [(r + dr, c + dc, 1) for dr, dc in AROUND]
    trees = [tree for tree in born if 0 <= tree[0] < n and 0 <= tree[1] < n] + grown
    left = [old + new for old, new in zip(left, extra, strict=True)]
print(len(trees))
