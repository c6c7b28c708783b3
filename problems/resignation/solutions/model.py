n = int(input())
jobs = [tuple(map(int, input().split())) for _ in range(n)]
# best[day] is the most that can be earned from that day on. Days count from 0.
# best[day]는 그날부터 벌 수 있는 최대 금액입니다. 날짜는 0부터 셉니다.
best = [0] * (n + 1)
for day in range(n - 1, -1, -1):
    length, pay = jobs[day]
    best[day] = best[day + 1]
    if day + length <= n:
        best[day] = max(best[day], pay + best[day + length])
print(best[0])
