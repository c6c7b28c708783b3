# WA: tries every first job, but after that always takes the next one that fits.
n = int(input())
schedule = [[int(word) for word in input().split()] for _ in range(n)]
best = 0
for start in range(n):
    day, money = start, 0
    while day < n:
        length, pay = schedule[day]
        if day + length <= n:
            day, money = day + length, money + pay
        else:
            day += 1
    best = max(best, money)
print(best)
