DX, DY = (1, 0, -1, 0), (0, -1, 0, 1)

marked = set()
for _ in range(int(input())):
    x, y, first, generation = map(int, input().split())
    steps = [first]
    for _ in range(generation):
        steps += [(d + 1) % 4 for d in reversed(steps)]
    marked.add((x, y))
    for d in steps:
        x, y = x + DX[d], y + DY[d]
        marked.add((x, y))
print(sum({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= marked for x, y in marked))
