# WA: takes the second score as the table's total less the first, which adds the mixed pairs.
# 전체 합에서 한 팀의 점수를 빼서, 팀이 다른 쌍까지 상대 팀 점수에 넣습니다.
import itertools
import sys

n, *table = map(int, sys.stdin.read().split())
total = best = sum(table)
for team in itertools.combinations(range(n), n // 2):
    first = sum(table[i * n + j] for i in team for j in team)
    best = min(best, abs(total - first - first))
print(best)
