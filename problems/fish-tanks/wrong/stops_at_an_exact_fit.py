# WA: stops rolling when the block would exactly cover the floor.
# 덩어리가 바닥을 꼭 맞게 덮을 때 말지 않고 멈춥니다.
n, k = map(int, input().split())
row = list(map(int, input().split()))


def settle(levels):
    tanks = {(x, y): v for y, level in enumerate(levels) for x, v in enumerate(level)}
    after = dict(tanks)
    for (x, y), v in tanks.items():
        for near in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if near in tanks and v > tanks[near]:
                after[x, y] -= (v - tanks[near]) // 5
                after[near] += (v - tanks[near]) // 5
    return [after[place] for place in sorted(after)]


rounds = 0
while max(row) - min(row) > k:
    rounds += 1
    low = min(row)
    row = [v + (v == low) for v in row]
    levels = [row[1:], row[:1]]  # from the floor up
    while len(levels) < len(levels[0]) - len(levels[1]):
        width = len(levels[1])
        lifted = [[level[x] for level in levels] for x in reversed(range(width))]
        levels = [levels[0][width:], *lifted]
    levels = [settle(levels)]
    for half in (n // 2, n // 4):
        lifted = [level[:half][::-1] for level in reversed(levels)]
        levels = [level[half:] for level in levels] + lifted
    row = settle(levels)
print(rounds)
