# WA: looks for the end only after filling a cell, so it prints -1 if there is none to fill.
# 칸을 채운 뒤에만 끝났는지 확인해서, 채울 빈칸이 없으면 -1을 출력합니다.
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
viruses = [(r, c, 0) for r in range(n) for c in range(n) if board[r][c] == 2]
INF = 10**6


def bfs(queue):
    left = sum(row.count(0) for row in board)
    visited = [[v == 1 for v in row] for row in board]
    for r, c, _ in queue:
        visited[r][c] = True
    for r, c, t in queue:
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < n and not visited[y][x]:
                visited[y][x] = True
                queue.append((y, x, t + 1))
                if board[y][x] == 0:
                    left -= 1
                    if left == 0:
                        return t + 1
    return INF


def pick(i, chosen):
    if len(chosen) == m:
        return bfs(chosen[:])
    if i == len(viruses):
        return INF
    return min(pick(i + 1, [*chosen, viruses[i]]), pick(i + 1, chosen))


best = pick(0, [])
print(-1 if best == INF else best)
