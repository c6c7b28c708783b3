def loop(start, far_row, columns):
    # The cells that the air passes, as row * columns + column.
    # 바람이 지나는 칸을 차례로, 행 * 열의 수 + 열로 나타냅니다.
    way = 1 if far_row > start else -1
    cells = [(start, c) for c in range(1, columns - 1)]
    cells += [(r, columns - 1) for r in range(start, far_row, way)]
    cells += [(far_row, c) for c in range(columns - 1, 0, -1)]
    cells += [(r, 0) for r in range(far_row, start, -way)]
    return [r * columns + c for r, c in cells]


def main():
    rows, columns, seconds = map(int, input().split())
    dust = [int(word) for _ in range(rows) for word in input().split()]
    upper = dust.index(-1) // columns
    loops = loop(upper, 0, columns), loop(upper + 1, rows - 1, columns)
    neighbours = [
        [
            y * columns + x
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if 0 <= y < rows and 0 <= x < columns and dust[y * columns + x] != -1
        ]
        for r in range(rows)
        for c in range(columns)
    ]
    for _ in range(seconds):
        for cell, amount in enumerate(dust[:]):
            if amount >= 5:
                share = amount // 5
                for other in neighbours[cell]:
                    dust[other] += share
                dust[cell] -= share * len(neighbours[cell])
        for cells in loops:
            carried = 0
            for cell in cells:
                dust[cell], carried = carried, dust[cell]
    # The purifier's two cells hold -1.
    # 공기청정기의 두 칸에는 -1이 들어 있습니다.
    print(sum(dust) + 2)


main()
