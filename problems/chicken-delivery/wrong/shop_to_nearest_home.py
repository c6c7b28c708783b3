# WA: sums each shop's distance to its nearest home, instead of each home's to its nearest shop.
# 집에서 가장 가까운 치킨집이 아니라, 치킨집에서 가장 가까운 집까지의 거리를 더합니다.
from itertools import combinations

n, m = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
homes = [(r, c) for r in range(n) for c in range(n) if city[r][c] == 1]
shops = [(r, c) for r in range(n) for c in range(n) if city[r][c] == 2]
nearest = [min(abs(r - y) + abs(c - x) for y, x in homes) for r, c in shops]
print(min(sum(kept) for kept in combinations(nearest, m)))
