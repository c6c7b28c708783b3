# WA: counts every group that evens out, instead of every day.
# 날수가 아니라 인구를 나눈 연합의 수를 셉니다.
n, low, high = map(int, input().split())
a = {(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}
moves = 0
while True:
    seen, groups = set(), []
    for start in a:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for r, c in group:
            for p in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if p in a and p not in seen and low <= abs(a[p] - a[r, c]) <= high:
                    seen.add(p)
                    group.append(p)
        if len(group) > 1:
            groups.append(group)
    if not groups:
        break
    for group in groups:
        a.update(dict.fromkeys(group, sum(a[p] for p in group) // len(group)))
        moves += 1
print(moves)
