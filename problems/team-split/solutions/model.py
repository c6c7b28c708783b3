n = int(input())
s = [list(map(int, input().split())) for _ in range(n)]
total = sum(map(sum, s))
# The sum of one team's weights, less the total, is the difference of the scores.
# 한 팀의 무게 합에서 표 전체의 합을 빼면 두 팀의 점수 차이가 됩니다.
weights = [sum(s[i]) + sum(row[i] for row in s) for i in range(n)]


def least(start, needed, chosen):
    if needed == 0:
        return abs(chosen - total)
    return min(
        least(player + 1, needed - 1, chosen + weights[player])
        for player in range(start, n - needed + 1)
    )


print(least(1, n // 2 - 1, weights[0]))
