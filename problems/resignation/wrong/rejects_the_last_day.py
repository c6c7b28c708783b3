# WA: rejects a job that ends exactly on the last day.
# 마지막 날에 딱 맞게 끝나는 일을 맡지 않습니다.
n = int(input())
jobs = [tuple(map(int, input().split())) for _ in range(n)]
dp = [0] * (n + 1)
for i in reversed(range(n)):
    t, p = jobs[i]
    dp[i] = dp[i + 1]
    if i + t < n:
        dp[i] = max(dp[i], p + dp[i + t])
print(dp[0])
