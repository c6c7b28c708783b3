def main():
    n, m, years = map(int, input().split())
    refill = [int(word) for _ in range(n) for word in input().split()]
    food = [5] * (n * n)
    # Each cell has (age, count) groups, the youngest first.
    # 칸마다 (나이, 그루 수) 묶음을 어린 순서로 담습니다.
    trees = [[] for _ in food]
    for _ in range(m):
        r, c, age = map(int, input().split())
        trees[(r - 1) * n + c - 1].append((age, 1))
    around = [
        [
            y * n + x
            for y in range(max(0, r - 1), min(n, r + 2))
            for x in range(max(0, c - 1), min(n, c + 2))
            if (y, x) != (r, c)
        ]
        for r in range(n)
        for c in range(n)
    ]
    for _ in range(years):
        seedlings = [0] * (n * n)
        for cell, groups in enumerate(trees):
            left, returned, alive = food[cell], 0, []
            for age, count in groups:
                fed = count if age * count <= left else left // age
                returned += (count - fed) * (age // 2)
                if fed:
                    left -= fed * age
                    alive.append((age + 1, fed))
                    if age % 5 == 4:
                        for other in around[cell]:
                            seedlings[other] += fed
            trees[cell], food[cell] = alive, left + returned + refill[cell]
        for cell, count in enumerate(seedlings):
            if count:
                trees[cell].insert(0, (1, count))
    print(sum(count for groups in trees for _, count in groups))


main()
