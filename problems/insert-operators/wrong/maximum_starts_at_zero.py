# WA: starts the maximum at 0, although every result may be negative.
# 모든 결과가 음수일 수도 있는데 최댓값을 0에서 시작합니다.
input()
numbers = list(map(int, input().split()))
stack = [(1, numbers[0], list(map(int, input().split())))]
largest, smallest = 0, 10**9
while stack:
    i, value, left = stack.pop()
    if i == len(numbers):
        largest, smallest = max(largest, value), min(smallest, value)
        continue
    x = numbers[i]
    for k, result in enumerate((value + x, value - x, value * x, int(value / x))):
        if left[k]:
            stack.append((i + 1, result, [*left[:k], left[k] - 1, *left[k + 1 :]]))
print(largest, smallest, sep="\n")
