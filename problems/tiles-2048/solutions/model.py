def slid(row):
    tiles, can_merge = [], False
    for tile in row:
        if not tile:
            continue
        if can_merge and tiles[-1] == tile:
            tiles[-1], can_merge = 2 * tile, False
        else:
            tiles.append(tile)
            can_merge = True
    return tiles + [0] * (len(row) - len(tiles))


def largest(board, moves):
    if moves == 0:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        # A quarter turn, so that sliding left serves for every direction.
        # 90도 돌리면 왼쪽으로 미는 것만으로 모든 방향을 해 볼 수 있습니다.
        board = list(zip(*board[::-1]))
        best = max(best, largest([slid(row) for row in board], moves - 1))
    return best


n = int(input())
print(largest([list(map(int, input().split())) for _ in range(n)], 5))
