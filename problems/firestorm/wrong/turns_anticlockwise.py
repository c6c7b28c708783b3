# WA: turns the blocks anticlockwise.
# 구역을 반시계 방향으로 돌립니다.
def storm(field, s):
    turned = [[0] * (side + 2) for _ in range(side + 2)]
    for top in range(1, side + 1, s):
        for left in range(1, side + 1, s):
            for i in range(s):
                for j in range(s):
                    turned[top + i][left + j] = field[top + j][left + s - 1 - i]
    melted = [row[:] for row in turned]
    for r in range(1, side + 1):
        for c in range(1, side + 1):
            near = [turned[r - 1][c], turned[r + 1][c], turned[r][c - 1], turned[r][c + 1]]
            if turned[r][c] and near.count(0) > 1:
                melted[r][c] -= 1
    return melted


def sweep(field, start):
    stack, count = [start], 0
    while stack:
        r, c = stack.pop()
        if field[r][c]:
            field[r][c] = 0
            count += 1
            stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return count


side = 2 ** int(input().split()[0])
field = [[], *([0, *map(int, input().split())] for _ in range(side))]
for level in input().split():
    field = storm(field, 2 ** int(level))
print(sum(map(sum, field)))
print(max(sweep(field, (r + 1, c + 1)) for r in range(side) for c in range(side)))
