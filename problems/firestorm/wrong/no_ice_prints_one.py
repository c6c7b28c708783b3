# WA: starts the largest size at 1, and prints that even when no ice is left.
# 가장 큰 덩어리의 크기를 1에서 시작해, 남은 얼음이 없어도 1을 출력합니다.
n, q = map(int, input().split())
side = 2**n
width = side + 1  # one flat list, with a bare column and a bare row after the field
ice = [v for _ in range(side) for v in [*map(int, input().split()), 0]] + [0] * width
field = [r * width + c for r in range(side) for c in range(side)]
steps = (-width, -1, 1, width)
for level in map(int, input().split()):
    s, old = 2**level, ice[:]
    for p in field:
        i, j = p // width % s, p % width % s
        ice[p + (j - i) * width + s - 1 - i - j] = old[p]
    for p in [p for p in field if ice[p] and sum(ice[p + d] > 0 for d in steps) < 3]:
        ice[p] -= 1
print(sum(ice))
left, largest = {p for p in field if ice[p]}, 1
while left:
    sheet = [left.pop()]
    for p in sheet:
        near = left & {p + d for d in steps}
        left -= near
        sheet += near
    largest = max(largest, len(sheet))
print(largest)
