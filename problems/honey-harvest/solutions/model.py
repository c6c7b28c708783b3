def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def worth(weights, cap):
    loads = [(0, 0)]
    for each in weights:
        loads += [(load + each, paid + each * each) for load, paid in loads if load + each <= cap]
    return max((paid for _, paid in loads))


def run(n, m, c, board):
    values = [[worth(row[x : x + m], c) for x in range(n - m + 1)] for row in board]
    starts = cells(n, n - m + 1)
    total, _first, _second = max(
        (
            (values[r][x] + values[s][y], (r, x), (s, y))
            for r, x in starts
            for s, y in starts
            if r < s or (r == s and x + m <= y)
        )
    )
    return total


def main():
    for number in range(1, int(input()) + 1):
        n, m, c = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(n, m, c, board)}")


main()
