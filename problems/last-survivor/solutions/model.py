def is_site(board, r, c):
    kinds = set()
    for row in board[max(0, r - 1) : r + 2]:
        kinds.update(row[max(0, c - 1) : c + 2])
    return kinds == {1, 2, 3}


for case in range(1, int(input()) + 1):
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    sites = sum(is_site(board, r, c) for r in range(n) for c in range(n))
    print(f"#{case} {sites}")
