# WA: looks for a touching rung on the left only.
# 맞닿는 가로선이 있는지 왼쪽만 확인합니다.
n, m, h = map(int, input().split())
rung = [[False] * (n + 1) for _ in range(h)]
for _ in range(m):
    a, b = map(int, input().split())
    rung[a - 1][b] = True


def astray():
    tokens = list(range(n + 1))
    for level in rung:
        for b in range(1, n):
            if level[b]:
                tokens[b], tokens[b + 1] = tokens[b + 1], tokens[b]
    return sum(token != line for line, token in enumerate(tokens))


def search(first, left):
    wrong = astray()
    if left == 0 or wrong > 2 * left:
        return wrong == 0
    for place in range(first, h * (n - 1)):
        level, b = rung[place // (n - 1)], place % (n - 1) + 1
        if not level[b] and not level[b - 1]:
            level[b] = True
            if search(place + 1, left - 1):
                return True
            level[b] = False
    return False


print(next((k for k in range(4) if search(0, k)), -1))
