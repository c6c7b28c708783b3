n = int(input())
# before[r][c] is the sum of row r up to column c. Both count from 1.
# before[r][c]는 r행의 c열까지의 합입니다. 행과 열은 1부터 셉니다.
before = [[0] * (n + 1)]
for _ in range(n):
    sums = [0]
    for people in map(int, input().split()):
        sums.append(sums[-1] + people)
    before.append(sums)
everyone = sum(row[n] for row in before)


def difference(x, y, d1, d2):
    totals = [0, 0, 0, 0]
    bottom_column = y - d1 + d2
    for r in range(1, n + 1):
        row = before[r]
        if r < x + d1:
            totals[0] += row[min(y, x + y - r - 1)]
        else:
            totals[2] += row[min(bottom_column, r - x + y - 2 * d1) - 1]
        if r <= x + d2:
            totals[1] += row[n] - row[max(y, r - x + y)]
        else:
            totals[3] += row[n] - row[max(bottom_column - 1, x + y + 2 * d2 - r)]
    totals.append(everyone - sum(totals))
    return max(totals) - min(totals)


print(
    min(
        difference(x, y, d1, d2)
        for x in range(1, n + 1)
        for y in range(1, n + 1)
        for d1 in range(1, y)
        for d2 in range(1, min(n - y, n - x - d1) + 1)
    )
)
