# WA: turns every driven gear against the named one, instead of alternating along the row.
# 방향을 번갈아 바꾸지 않고, 맞물린 톱니바퀴를 모두 지정한 것과 반대로 돌립니다.
teeth = [list(map(int, input())) for _ in range(4)]
top = [0, 0, 0, 0]
k = int(input())
for _ in range(k):
    g, d = map(int, input().split())
    low = high = g - 1
    left = [teeth[i][(top[i] + 6) % 8] for i in range(4)]
    right = [teeth[i][(top[i] + 2) % 8] for i in range(4)]
    while low > 0 and left[low] != right[low - 1]:
        low -= 1
    while high < 3 and right[high] != left[high + 1]:
        high += 1
    for i in range(low, high + 1):
        top[i] = (top[i] - (d if i == g - 1 else -d)) % 8
print(teeth[0][top[0]] + 2 * teeth[1][top[1]] + 4 * teeth[2][top[2]] + 8 * teeth[3][top[3]])
