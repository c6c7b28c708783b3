# WA: rotates the durabilities, but leaves the robots at their positions.
# 내구도만 회전시키고 로봇은 제자리에 둡니다.
n, k = map(int, input().split())
a = list(map(int, input().split()))
busy = [0] * n
first = answer = 0
while a.count(0) < k:
    answer += 1
    first = (first - 1) % (2 * n)
    for p in reversed(range(1, n)):
        cell = (first + p) % (2 * n)
        if busy[p - 1] and not busy[p] and a[cell] > 0:
            busy[p - 1], busy[p] = 0, 1
            a[cell] -= 1
    busy[n - 1] = 0
    if a[first] > 0 and not busy[0]:
        busy[0] = 1
        a[first] -= 1
print(answer)
