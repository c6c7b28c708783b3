def main():
    n, m = map(int, input().split())
    board = [int(word) for _ in range(n) for word in input().split()]
    empty = [cell for cell, value in enumerate(board) if value == 0]
    sources = [cell for cell, value in enumerate(board) if value == 2]
    neighbours = [
        [
            y * m + x
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if 0 <= y < n and 0 <= x < m and board[y * m + x] == 0
        ]
        for r in range(n)
        for c in range(m)
    ]
    best = 0
    for i, first in enumerate(empty):
        for j, second in enumerate(empty[:i]):
            for third in empty[:j]:
                trial, stack = board[:], sources[:]
                trial[first] = trial[second] = trial[third] = 1
                while stack:
                    for other in neighbours[stack.pop()]:
                        if not trial[other]:
                            trial[other] = 2
                            stack.append(other)
                best = max(best, trial.count(0))
    print(best)


main()
