# WA: rounds up by adding 1 to the quotient, even when the division is exact.
input()
a = [int(word) for word in input().split()]
b, c = map(int, input().split())
answer = 0
for people in a:
    answer += 1
    if people > b:
        answer += (people - b) // c + 1
print(answer)
