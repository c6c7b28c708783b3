# WA: doubles s[i][j] as though s[j][i] were the same.
# s[j][i]도 같다고 보고 s[i][j]를 두 배 합니다.
from itertools import combinations

n = int(input())
s = [list(map(int, input().split())) for _ in range(n)]


def score(team):
    return sum(2 * s[i][j] for i, j in combinations(team, 2))


teams = list(combinations(range(n), n // 2))
print(min(abs(score(teams[k]) - score(teams[-1 - k])) for k in range(len(teams) // 2)))
