# WA: adds the shop that helps most, one at a time, instead of trying every subset.
# 모든 조합을 살피지 않고, 가장 도움이 되는 치킨집을 하나씩 더합니다.
n, m = map(int, input().split())
homes, shops = [], []
for r in range(n):
    for c, cell in enumerate(input().split()):
        if cell == "1":
            homes.append((r, c))
        elif cell == "2":
            shops.append((r, c))


def cost(kept):
    return sum(min(abs(r - y) + abs(c - x) for y, x in kept) for r, c in homes)


chosen = []
for _ in range(m):
    chosen.append(min(shops, key=lambda shop: cost([*chosen, shop])))
print(cost(chosen))
