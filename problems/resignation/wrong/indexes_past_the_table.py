# RE: writes to the table at day + t without checking that it is that long.
n = int(input())
table = [0] * (n + 2)
for day in range(n):
    t, p = map(int, input().split())
    table[day + 1] = max(table[day + 1], table[day])
    table[day + t] = max(table[day + t], table[day] + p)
print(table[n])
