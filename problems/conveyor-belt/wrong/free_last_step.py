# WA: takes no durability from the cell at position n when a robot walks onto it.
# 로봇이 n번 위치로 걸어갈 때 그 칸의 내구도를 줄이지 않습니다.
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
