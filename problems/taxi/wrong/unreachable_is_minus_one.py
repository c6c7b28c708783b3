# WA: uses the -1 that marks an unreachable destination as the length of the ride.
# 갈 수 없는 목적지를 뜻하는 -1을 그대로 이동 거리로 씁니다.
def bfs(r, c):
    dist = [[-1] * n for _ in range(n)]
    dist[r][c], queue = 0, [(r, c)]
    for r, c in queue:
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < n and not city[y][x] and dist[y][x] < 0:
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))
    return dist


n, m, fuel = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
r, c = (int(v) - 1 for v in input().split())
people = [[int(v) - 1 for v in input().split()] for _ in range(m)]
for _ in range(m):
    dist = bfs(r, c)
    a, person = min((dist[p[0]][p[1]], p) for p in people)
    people.remove(person)
    y, x, r, c = person
    b = bfs(y, x)[r][c]
    if a < 0 or fuel < a + b:
        fuel = -1
        break
    fuel += b - a
print(fuel)
