# WA: stops one short of halfway through the combinations, and misses the last split.
# 조합의 절반보다 하나 일찍 멈춰서 마지막 경우를 놓칩니다.
from itertools import combinations

n = int(input())
s = [list(map(int, input().split())) for _ in range(n)]
scores = []
for team in combinations(range(n), n // 2):
    scores.append(sum(s[a][b] + s[b][a] for a, b in combinations(team, 2)))
answer = 10**9
for i in range((len(scores) - 1) // 2):
    answer = min(answer, abs(scores[i] - scores[-i - 1]))
print(answer)
