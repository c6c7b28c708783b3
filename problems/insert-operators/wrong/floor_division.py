# WA: rounds a negative quotient down instead of towards zero.
# 음수의 몫을 0에 가까운 쪽이 아니라 작은 쪽으로 내림합니다.
from itertools import permutations
from operator import add, floordiv, mul, sub

input()
first, *rest = map(int, input().split())
a, b, c, d = map(int, input().split())
results = []
for order in set(permutations([add] * a + [sub] * b + [mul] * c + [floordiv] * d)):
    value = first
    for operation, number in zip(order, rest, strict=True):
        value = operation(value, number)
    results.append(value)
print(max(results))
print(min(results))
