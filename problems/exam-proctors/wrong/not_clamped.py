# WA: does not clamp a - b at zero, so a small room gets a negative number of assistants.
# a - b가 음수일 때 0으로 맞추지 않아, 작은 시험장의 부감독관 수가 음수가 됩니다.
import math

n = int(input())
rooms = list(map(int, input().split()))
b, c = map(int, input().split())
print(n + sum(math.ceil((people - b) / c) for people in rooms))
