# WA: sorts by count alone, which leaves equal counts in the order that they were first seen.
# 횟수로만 정렬해, 횟수가 같은 수들이 처음 나온 순서대로 남습니다.
r, c, k = map(int, input().split())
cells = {(i, j): int(v) for i in range(3) for j, v in enumerate(input().split())}
size = [3, 3]
answer = -1
for t in range(101):
    if cells.get((r - 1, c - 1)) == k:
        answer = t
        break
    axis = 0 if size[0] >= size[1] else 1
    counts = [{} for _ in range(size[axis])]
    for place, v in sorted(cells.items()):
        counts[place[axis]][v] = counts[place[axis]].get(v, 0) + 1
    cells = {}
    for i, count in enumerate(counts):
        line = [x for v in sorted(count, key=count.get) for x in (v, count[v])]
        for j, v in enumerate(line[:100]):
            cells[(j, i) if axis else (i, j)] = v
    size[1 - axis] = min(100, 2 * max(map(len, counts)))
print(answer)
