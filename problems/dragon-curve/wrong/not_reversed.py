# WA: appends the turned steps in their old order, instead of from the end backwards.
# 돌린 방향들을 끝에서부터 거꾸로 붙이지 않고 원래 순서대로 붙입니다.
marked = set()
for _ in range(int(input())):
    x, y, d, g = map(int, input().split())
    steps = [d]
    for _ in range(g):
        steps += [(s + 1) % 4 for s in steps]
    marked.add((x, y))
    for s in steps:
        x += (1, 0, -1, 0)[s]
        y += (0, -1, 0, 1)[s]
        marked.add((x, y))
print(sum({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= marked for x, y in marked))
