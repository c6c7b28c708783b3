FULL = 0b1111


def drop(well, column, width, height):
    # A well is a list of rows from the floor up, with a bit for each column.
    # 통은 바닥부터 쌓은 행의 목록이고, 열마다 비트가 하나입니다.
    piece = ((1 << width) - 1) << column
    at = len(well)
    while at > 0 and not well[at - 1] & piece:
        at -= 1
    well += [0, 0]
    for row in range(at, at + height):
        well[row] |= piece
    points = well.count(FULL)
    well[:] = [row for row in well if 0 < row < FULL][-4:]
    return points


first, second, score = [], [], 0
for _ in range(int(input())):
    t, x, y = map(int, input().split())
    width, height = 1 + (t == 2), 1 + (t == 3)
    score += drop(first, y, width, height) + drop(second, x, height, width)
print(score)
print(sum(bin(row).count("1") for row in first + second))
