# WA: leaves the 9 on the board, where it blocks the way and is later eaten as a fish.
# 판에 9를 남겨 두어, 그 칸이 길을 막고 나중에는 물고기처럼 먹힙니다.
import heapq

n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]


def hunt(start, size):
    heap, visited = [(0, *start)], {start}
    while heap:
        d, r, c = heapq.heappop(heap)
        if 0 < grid[r][c] < size:
            return d, (r, c)
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < n and (y, x) not in visited and grid[y][x] <= size:
                visited.add((y, x))
                heapq.heappush(heap, (d + 1, y, x))
    return None


at = next((r, row.index(9)) for r, row in enumerate(grid) if 9 in row)
size, hunger, answer = 2, 2, 0
while found := hunt(at, size):
    answer += found[0]
    at = found[1]
    grid[at[0]][at[1]] = 0
    hunger -= 1
    if hunger == 0:
        size += 1
        hunger = size
print(answer)
