# WA: starts from the float 1e9, and prints it when the minimum is exactly that.
# 실수 1e9를 초깃값으로 써서, 최솟값이 정확히 그 값이면 실수 그대로 출력합니다.
n = int(input())
a = list(map(int, input().split()))
high, low = -1e9, 1e9


def dfs(i, value, plus, minus, times, divide):
    global high, low
    if i == n:
        high, low = max(high, value), min(low, value)
        return
    if plus:
        dfs(i + 1, value + a[i], plus - 1, minus, times, divide)
    if minus:
        dfs(i + 1, value - a[i], plus, minus - 1, times, divide)
    if times:
        dfs(i + 1, value * a[i], plus, minus, times - 1, divide)
    if divide:
        dfs(i + 1, int(value / a[i]), plus, minus, times, divide - 1)


dfs(1, a[0], *map(int, input().split()))
print(high)
print(low)
