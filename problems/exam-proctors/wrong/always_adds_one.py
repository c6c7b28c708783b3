# WA: rounds up by adding 1 to the quotient, even when the division is exact.
# 나누어떨어질 때도 몫에 1을 더해 올림합니다.
input()
a = [int(word) for word in input().split()]
b, c = map(int, input().split())
answer = 0
for people in a:
    answer += 1
    if people > b:
        answer += (people - b) // c + 1
print(answer)
