# RE: looks at the next turn even when none is left.
# 남은 방향 전환이 없는데도 다음 것을 읽습니다.
n = int(input())
apples = {complex(*map(int, input().split())) for _ in range(int(input()))}
turns = [input().split() for _ in range(int(input()))]
snake, heading, second = [1 + 1j], 1j, 1
while True:
    head = snake[-1] + heading
    if head in snake or not (0 < head.real <= n and 0 < head.imag <= n):
        break
    snake = [*snake, head] if head in apples else [*snake[1:], head]
    apples.discard(head)
    if second == int(turns[0][0]):
        heading *= 1j if turns.pop(0)[1] == "L" else -1j
    second += 1
print(second)
