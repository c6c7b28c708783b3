# WA: also turns over the pieces that were already on a red cell.
# 빨간 칸에 원래 있던 말까지 함께 뒤집습니다.
def play():
    n, k = map(int, input().split())
    colour = {(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}
    piles = {cell: [] for cell in colour}
    where, way = [], []
    for i in range(k):
        r, c, d = map(int, input().split())
        where.append((r - 1, c - 1))
        way.append([(0, 1), (0, -1), (-1, 0), (1, 0)][d - 1])
        piles[r - 1, c - 1].append(i)
    for turn in range(1, 1001):
        for i in range(k):
            (r, c), (dr, dc) = where[i], way[i]
            if colour.get((r + dr, c + dc), 2) == 2:
                dr, dc = way[i] = -dr, -dc
            goal = r + dr, c + dc
            if colour.get(goal, 2) == 2:
                continue
            level = piles[r, c].index(i)
            while len(piles[r, c]) > level:
                piles[goal].append(piles[r, c].pop(level))
                where[piles[goal][-1]] = goal
            if colour[goal] == 1:
                piles[goal].reverse()
            if len(piles[goal]) >= 4:
                return turn
    return -1


print(play())
