# WA: allows an empty run, so never answers with a negative sum.
input()
best = total = 0
for value in map(int, input().split()):
    total = max(0, total + value)
    best = max(best, total)
print(best)
