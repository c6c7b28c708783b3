# WA: deals with rows 0 and 1 before it clears the full rows.
# 가득 찬 행을 지우기 전에 0행과 1행부터 처리합니다.
def play(rows, masks):
    """`rows` holds one bit mask for each row, from the floor up."""
    height = len(rows)
    while height and not rows[height - 1] & masks[0]:
        height -= 1
    rows += [0] * (height + len(masks) - len(rows))
    for i, mask in enumerate(masks):
        rows[height + i] |= mask
    del rows[:-4]
    full = rows.count(15)
    rows[:] = [row for row in rows if row != 15]
    return full


green, blue, score = [], [], 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    score += play(green, [[1 << y], [3 << y], [1 << y] * 2][t - 1])
    score += play(blue, [[1 << x], [1 << x] * 2, [3 << x]][t - 1])
print(score)
print(sum(bin(row).count("1") for row in green + blue))
