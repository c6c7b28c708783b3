def fired(columns, first):
    left = [column[:] for column in columns]
    lit = [(first, len(left[first]) - 1, left[first][-1])]
    left[first][-1] = 0
    for x, y, power in lit:
        for far in range(1, power):
            for a, b in ((x - far, y), (x + far, y), (x, y - far), (x, y + far)):
                if 0 <= a < len(left) and 0 <= b < len(left[a]) and left[a][b]:
                    lit.append((a, b, left[a][b]))
                    left[a][b] = 0
    return [[power for power in column if power] for column in left]


def fewest(columns, shots):
    best = (sum(map(len, columns)), [])
    for x, column in enumerate(columns):
        if shots and column and best[0]:
            count, later = fewest(fired(columns, x), shots - 1)
            if count < best[0]:
                best = (count, [x, *later])
    return best


def run(n, board):
    columns = [[power for power in column if power] for column in zip(*board[::-1])]
    count, _shots = fewest(columns, n)
    return count


def main():
    for number in range(1, int(input()) + 1):
        n, _w, h = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(h)]
        print(f"#{number} {run(n, board)}")


main()
