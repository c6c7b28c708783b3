# WA: takes two cells with the same score for one cell when it checks for another token.
# 다른 말이 있는지 볼 때, 점수가 같은 두 칸을 한 칸으로 봅니다.
SCORE = [*range(0, 41, 2), 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
NEXT = [*range(1, 22), 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]
BLUE = {5: 22, 10: 25, 15: 27}
END = 21
rolls = list(map(int, input().split()))


def best(turn, tokens):
    if turn == 10:
        return 0
    result = -1000
    for cell in set(tokens) - {END}:
        to = BLUE.get(cell, NEXT[cell])
        for _ in range(rolls[turn] - 1):
            to = NEXT[to]
        others = list(tokens)
        others.remove(cell)
        if to == END or all(SCORE[other] != SCORE[to] for other in others):
            result = max(result, SCORE[to] + best(turn + 1, [*others, to]))
    return result


print(best(0, [0] * 4))
