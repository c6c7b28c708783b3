# WA: does not clamp a - b at zero, so a small room gets a negative number of assistants.
import math

n = int(input())
rooms = list(map(int, input().split()))
b, c = map(int, input().split())
print(n + sum(math.ceil((people - b) / c) for people in rooms))
