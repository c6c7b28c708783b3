# WA: measures straight through larger fish, instead of searching for a path.
# 경로를 찾지 않고, 더 큰 물고기를 뚫고 가는 거리로 잽니다.
n = int(input())
fish = {(r, c): int(v) for r in range(n) for c, v in enumerate(input().split()) if v != "0"}
r, c = max(fish, key=fish.get)
del fish[r, c]
size, eaten, total = 2, 0, 0
while options := [(abs(y - r) + abs(x - c), y, x) for (y, x), v in fish.items() if v < size]:
    steps, r, c = min(options)
    del fish[r, c]
    total += steps
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(total)
