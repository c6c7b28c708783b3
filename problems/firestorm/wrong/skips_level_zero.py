# WA: skips a storm of level 0 altogether, although it still melts ice.
# 레벨이 0인 폭풍에서도 얼음은 녹는데, 그 폭풍을 통째로 건너뜁니다.
n, q = map(int, input().split())
size = 1 << n
a = [list(map(int, input().split())) for _ in range(size)]


def icy_neighbours(r, c):
    near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in near if 0 <= y < size and 0 <= x < size and a[y][x] > 0]


everywhere = [(r, c) for r in range(size) for c in range(size)]
for level in map(int, input().split()):
    if level == 0:
        continue
    s, old = 1 << level, [row[:] for row in a]
    for r, c in everywhere:
        a[r // s * s + c % s][c // s * s + s - 1 - r % s] = old[r][c]
    for r, c in [(r, c) for r, c in everywhere if a[r][c] and len(icy_neighbours(r, c)) < 3]:
        a[r][c] -= 1
print(sum(map(sum, a)))
largest = 0
for r, c in everywhere:
    sheet = [(r, c)] if a[r][c] else []
    a[r][c] = 0
    for cell in sheet:
        for y, x in icy_neighbours(*cell):
            a[y][x] = 0
            sheet.append((y, x))
    largest = max(largest, len(sheet))
print(largest)
