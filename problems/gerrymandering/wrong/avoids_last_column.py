# WA: asks for y + d2 < n, which leaves out the rectangles that touch the right edge.
# y + d2 < n을 조건으로 삼아, 오른쪽 가장자리에 닿는 직사각형을 빠뜨립니다.
n = int(input())
city = [(r, c, int(v)) for r in range(1, n + 1) for c, v in enumerate(input().split(), 1)]


def difference(x, y, d1, d2):
    sums = [0] * 5
    for r, c, v in city:
        if r < x + d1 and c <= y and r + c < x + y:
            sums[0] += v
        elif r <= x + d2 and c > y and r - c < x - y:
            sums[1] += v
        elif r >= x + d1 and c < y - d1 + d2 and r - c > x - y + 2 * d1:
            sums[2] += v
        elif r > x + d2 and c >= y - d1 + d2 and r + c > x + y + 2 * d2:
            sums[3] += v
        else:
            sums[4] += v
    return max(sums) - min(sums)


print(
    min(
        difference(x, y, d1, d2)
        for x in range(1, n)
        for y in range(1, n)
        for d1 in range(1, y)
        for d2 in range(1, n - y)
        if x + d1 + d2 <= n
    )
)
