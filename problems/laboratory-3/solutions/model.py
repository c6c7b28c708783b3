from collections import deque

NEVER = 10**9

n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
empty = [(r, c) for r in range(n) for c in range(n) if board[r][c] == "0"]


def times_from(r, c):
    time = [[NEVER] * n for _ in range(n)]
    time[r][c] = 0
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < n and board[y][x] != "1" and time[y][x] == NEVER:
                time[y][x] = time[r][c] + 1
                queue.append((y, x))
    return [time[r][c] for r, c in empty]


sources = [times_from(r, c) for r in range(n) for c in range(n) if board[r][c] == "2"]


def quickest(start, needed, times):
    if needed == 0:
        return max(times, default=0)
    return min(
        quickest(at + 1, needed - 1, [a if a < b else b for a, b in zip(times, sources[at])])
        for at in range(start, len(sources) - needed + 1)
    )


best = quickest(0, m, [NEVER] * len(empty))
print(-1 if best == NEVER else best)
