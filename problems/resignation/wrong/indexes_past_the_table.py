# RE: writes to the table at day + t without checking that it is that long.
# 배열의 길이를 확인하지 않고 day + t 자리에 씁니다.
n = int(input())
table = [0] * (n + 2)
for day in range(n):
    t, p = map(int, input().split())
    table[day + 1] = max(table[day + 1], table[day])
    table[day + t] = max(table[day + t], table[day] + p)
print(table[n])
