# A pile is a list of columns, each from the floor up, that holds the tanks' positions.
# 쌓인 모양은 바닥부터 올라가는 열의 목록이고, 어항의 자리 번호를 담습니다.
def rolled(n):
    block, floor = [[0]], list(range(1, n))
    while len(block[0]) <= len(floor):
        height = len(block[0])
        block = [[floor[i]] + [column[i] for column in block[::-1]] for i in range(height)]
        floor = floor[height:]
    return block + [[tank] for tank in floor]


def folded(n):
    pile = [[tank] for tank in range(n)]
    for _ in range(2):
        half = len(pile) // 2
        pile = [pile[half + i] + pile[half - 1 - i][::-1] for i in range(half)]
    return pile


def plan(pile):
    pairs = [pair for column in pile for pair in zip(column, column[1:])]
    pairs += [pair for left, right in zip(pile, pile[1:]) for pair in zip(left, right)]
    return pairs, [tank for column in pile for tank in column]


n, k = map(int, input().split())
fish = list(map(int, input().split()))
plans, rounds = (plan(rolled(n)), plan(folded(n))), 0
while max(fish) - min(fish) > k:
    rounds += 1
    least = min(fish)
    fish = [count + (count == least) for count in fish]
    for pairs, order in plans:
        after = fish[:]
        for a, b in pairs:
            flow = int((fish[a] - fish[b]) / 5)
            after[a] -= flow
            after[b] += flow
        fish = [after[tank] for tank in order]
print(rounds)
