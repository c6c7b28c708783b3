def sources(side, block):
    # For each place of the bordered board, where its ice comes from in a turn.
    # 테두리를 포함한 판의 자리마다, 회전할 때 값을 가져올 자리입니다.
    width = side + 2
    source = list(range(width * width))
    for r in range(side):
        for c in range(side):
            y = r - r % block + block - 1 - c % block
            x = c - c % block + r % block
            source[(r + 1) * width + c + 1] = (y + 1) * width + x + 1
    return source


def largest_sheet(ice, width):
    best, left = 0, {cell for cell, amount in enumerate(ice) if amount}
    while left:
        sheet = [left.pop()]
        for cell in sheet:
            joined = left & {cell - width, cell + width, cell - 1, cell + 1}
            left -= joined
            sheet += joined
        best = max(best, len(sheet))
    return best


def main():
    n, _ = map(int, input().split())
    side = 2**n
    width = side + 2
    ice = [0] * width
    for _ in range(side):
        ice += [0, *map(int, input().split()), 0]
    ice += [0] * width
    turns = [sources(side, 2**level) for level in range(n + 1)]
    for level in map(int, input().split()):
        ice = [ice[source] for source in turns[level]]
        bare = [not amount for amount in ice]
        for cell, amount in enumerate(ice):
            if (
                amount
                and bare[cell - width] + bare[cell + width] + bare[cell - 1] + bare[cell + 1] > 1
            ):
                ice[cell] -= 1
    print(sum(ice))
    print(largest_sheet(ice, width))


main()
