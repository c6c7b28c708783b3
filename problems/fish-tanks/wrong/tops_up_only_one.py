# WA: adds a fish only to the first of the emptiest tanks.
# 물고기가 가장 적은 어항 중 첫 번째에만 한 마리를 넣습니다.
def balanced(columns):
    result = []
    for i, column in enumerate(columns):
        for j, fish in enumerate(column):
            change = 0
            for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if 0 <= a < len(columns) and 0 <= b < len(columns[a]):
                    gap = columns[a][b] - fish
                    change += gap // 5 if gap > 0 else -(-gap // 5)
            result.append(fish + change)
    return result


def tidy(tanks):
    tanks[tanks.index(min(tanks))] += 1
    columns, width = [[fish] for fish in tanks], 1
    while len(columns[0]) <= len(columns) - width:
        block, columns = columns[:width], columns[width:]
        width = len(block[0])
        for column in reversed(block):
            for j, fish in enumerate(column):
                columns[j].append(fish)
    columns = [[fish] for fish in balanced(columns)]
    for _ in range(2):
        half = len(columns) // 2
        columns = [columns[half + i] + columns[half - 1 - i][::-1] for i in range(half)]
    return balanced(columns)


n, k = map(int, input().split())
tanks = list(map(int, input().split()))
answer = 0
while max(tanks) - min(tanks) > k:
    tanks = tidy(tanks)
    answer += 1
print(answer)
