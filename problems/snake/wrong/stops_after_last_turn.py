# WA: ends the game when the turns run out, instead of going on straight.
# 방향 전환이 끝나면 계속 직진하지 않고 게임을 끝냅니다.
def play():
    n = int(input())
    apples = [list(map(int, input().split())) for _ in range(int(input()))]
    snake, d, now = [[1, 1]], 0, 0
    for _ in range(int(input())):
        x, side = input().split()
        while now < int(x):
            now += 1
            head = [snake[0][0] + (0, 1, 0, -1)[d], snake[0][1] + (1, 0, -1, 0)[d]]
            if min(head) < 1 or max(head) > n or head in snake:
                return now
            snake.insert(0, head)
            if head in apples:
                apples.remove(head)
            else:
                snake.pop()
        d = (d + (1 if side == "D" else -1)) % 4
    return now + 1


print(play())
