# WA: adds only one of S(i, j) and S(j, i).
# S(i, j)와 S(j, i) 중 하나만 더합니다.


def run(n, board):
    board = [[0] * i + row[i:] for i, row in enumerate(board)]
    weights = [sum(board[i]) + sum(row[i] for row in board) for i in range(n)]
    choirs = [(weights[0], [0])]
    for i in range(1, n):
        choirs += [(total + weights[i], [*own, i]) for total, own in choirs if len(own) < n // 2]
    whole = sum(map(sum, board))
    gap, _own = min(((abs(total - whole), own) for total, own in choirs if len(own) == n // 2))
    return gap


def main():
    for number in range(1, int(input()) + 1):
        n = int(input())
        board = [list(map(int, input().split())) for _ in range(n)]
        print(f"#{number} {run(n, board)}")


main()
