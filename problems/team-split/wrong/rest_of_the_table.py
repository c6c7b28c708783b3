# WA: takes the second score as the table's total less the first, which adds the mixed pairs.
import itertools
import sys

n, *table = map(int, sys.stdin.read().split())
total = best = sum(table)
for team in itertools.combinations(range(n), n // 2):
    first = sum(table[i * n + j] for i in team for j in team)
    best = min(best, abs(total - first - first))
print(best)
