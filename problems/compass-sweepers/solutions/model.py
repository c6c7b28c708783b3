WAYS = {1: (-1, 0), 2: (0, 1), 3: (1, 0), 4: (0, -1)}

n, m, k, p, t = map(int, input().split())
yard = {(r, c): int(x) for r in range(1, n + 1) for c, x in enumerate(input().split(), 1)}
trees = [cell for cell in yard if yard[cell] < 0]
leaves = {cell: yard[cell] for cell in yard if yard[cell] >= 0}
# Each robot is [pivot, brush].
# 로봇마다 [축, 솔]입니다.
robots = []
for _ in range(k):
    r, c, d, s = map(int, input().split())
    robots.append([(r, c), (r + WAYS[d][0] * s, c + WAYS[d][1] * s)])
scores = [0] * k


def drop_leaves():
    for r, c in trees:
        for dr, dc in WAYS.values():
            if (r + dr, c + dc) in leaves:
                leaves[r + dr, c + dc] += 1


def sweep(robot):
    others = {foot for each in robots if each is not robot for foot in each}
    (r, c), (y, x) = robot
    most, swept = -1, set()
    for a, b in ((r + x - c, c - y + r), (r - x + c, c + y - r)):
        rows, columns = range(min(a, y), max(a, y) + 1), range(min(b, x), max(b, x) + 1)
        square = {(row, column) for row in rows for column in columns}
        if (a, b) not in others and square <= leaves.keys():
            heap = sum(leaves[cell] for cell in square - others)
            if heap > most:
                most, swept, robot[1] = heap, square - others, (a, b)
    if swept:
        leaves.update(dict.fromkeys(swept, 0))
        leaves[robot[1]] = most
    robot.reverse()


def bag():
    for number, (a, b) in enumerate(robots):
        if leaves[a] + leaves[b] >= p:
            scores[number] += leaves[a] + leaves[b]
            leaves[a] = leaves[b] = 0


def blow(dr, dc):
    free = leaves.keys() - {foot for robot in robots for foot in robot}
    for r, c in sorted(free, reverse=dr + dc > 0):
        heap, ahead = leaves[r, c], (r + dr, c + dc)
        if heap < p and ahead not in yard:
            leaves[r, c] = 0
        elif heap < p and ahead in free and leaves[ahead] < heap:
            leaves[ahead] += heap
            leaves[r, c] = 0


for wind in map(int, input().split()):
    drop_leaves()
    for _, number in sorted(zip(scores, range(k))):
        sweep(robots[number])
    bag()
    blow(*WAYS[wind])
print(*scores)
print(sum(leaves.values()))
