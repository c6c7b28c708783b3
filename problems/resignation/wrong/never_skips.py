# WA: tries every first job, but after that always takes the next one that fits.
# 첫 일은 모두 시도하지만, 그 뒤로는 맡을 수 있는 일을 건너뛰지 않습니다.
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
