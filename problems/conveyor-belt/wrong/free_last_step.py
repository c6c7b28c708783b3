# WA: a robot that walks to position n costs that cell no durability.
n, k = map(int, input().split())
life = list(map(int, input().split()))
robots, rounds = [], 0
while life.count(0) < k:
    rounds += 1
    life.insert(0, life.pop())
    staying = []
    for p in [p + 1 for p in robots if p + 1 < n - 1]:
        if life[p + 1] == 0 or p + 1 in staying[-1:]:
            staying.append(p)
        elif p + 1 < n - 1:
            life[p + 1] -= 1
            staying.append(p + 1)
    robots = staying
    if life[0]:
        life[0] -= 1
        robots.append(0)
print(rounds)
