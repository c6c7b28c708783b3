# WA: lets a tile that has just merged take the next tile too.
# 방금 합쳐진 타일이 다음 타일과 또 합쳐지게 합니다.
def push(row):
    out = []
    for tile in filter(None, row):
        if out and out[-1] == tile:
            out[-1] *= 2
        else:
            out.append(tile)
    return out + [0] * (len(row) - len(out))


def search(board, left):
    if left == 0:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        board = list(zip(*board[::-1], strict=True))
        best = max(best, search([push(row) for row in board], left - 1))
    return best


print(search([list(map(int, input().split())) for _ in range(int(input()))], 5))
