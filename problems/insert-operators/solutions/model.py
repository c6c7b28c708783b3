n = int(input())
numbers = list(map(int, input().split()))
counts = list(map(int, input().split()))
results = []


def place(at, value):
    if at == n:
        results.append(value)
        return
    number = numbers[at]
    quotient = value // number if value >= 0 else -(-value // number)
    for kind, result in enumerate((value + number, value - number, value * number, quotient)):
        if counts[kind]:
            counts[kind] -= 1
            place(at + 1, result)
            counts[kind] += 1


place(1, numbers[0])
print(max(results))
print(min(results))
