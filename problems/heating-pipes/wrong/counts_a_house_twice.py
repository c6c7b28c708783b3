# WA: searches with a plain queue, and counts a house again each time it improves.
# 보통의 큐로 탐색하면서, 같은 집을 온기가 오를 때마다 다시 셉니다.
from collections import deque


def through(a, b, w):
    return b, warmth[a] - (w // 2 if a in pumps else w)


def spread(offers):
    queue, count = deque(offers), 0
    while queue:
        a, heat = queue.popleft()
        if heat > warmth[a]:
            warmth[a] = heat
            count += 1
            queue.extend(through(a, b, w) for b, w in pipes[a])
    return count


n, q = map(int, input().split())
warmth, pipes, pumps = [0] * (n + 1), [[] for _ in range(n + 1)], set()
for _ in range(q):
    code, a, *rest = map(int, input().split())
    if code == 100:
        b, w = rest
        pipes[a].append((b, w))
        pipes[b].append((a, w))
        print(spread([through(a, b, w), through(b, a, w)]))
    elif code == 200:
        print(spread([(a, rest[0])]))
    elif code == 300 and a in pumps:
        print(-1)
    elif code == 300:
        pumps.add(a)
        print(spread([through(a, b, w) for b, w in pipes[a]]))
    else:
        print(warmth[a] if code == 400 else sum(heat >= a for heat in warmth))
