# WA: looks for a tree only where it lands.
# 내리는 칸에서만 나무를 확인합니다.
from collections import defaultdict

RIGHT = (0, 1)
DOWN = (1, 0)


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


def leaps(board, k):
    n, found = (len(board), [])
    for dr, dc in (DOWN, RIGHT):
        starts = 0
        for r, c in cells(n - k * dr, n - k * dc):
            line = [board[r + far * dr][c + far * dc] for far in range(k + 1)]
            if line[0] == line[k] == ".":
                starts |= 1 << r * n + c
        found.append((starts, k * (dr * n + dc)))
    return found


def quickest(jumps, start, goal):
    due = defaultdict(lambda: [0] * 5, {0: [start, 0, 0, 0, 0]})
    done = [0] * 5
    while due:
        time = min(due)
        for k, offered in enumerate(due.pop(time)):
            new = offered & ~done[k]
            if new & goal:
                return time
            if new:
                done[k] |= new
                soon = due[time + 1]
                for starts, shift in jumps[k]:
                    soon[k] |= (new & starts) << shift | new >> shift & starts
                for looser in range(k):
                    soon[looser] |= new
                if k < 4:
                    due[time + (k + 2) ** 2][k + 1] |= new
    return -1


def run(n, board, trips):
    jumps, times = ([leaps(board, k) for k in range(1, 6)], [])
    for r1, c1, r2, c2 in trips:
        times.append(quickest(jumps, 1 << (r1 - 1) * n + c1 - 1, 1 << (r2 - 1) * n + c2 - 1))
    return times


def main():
    n = int(input())
    board = [input().strip() for _ in range(n)]
    q = int(input())
    trips = [tuple(map(int, input().split())) for _ in range(q)]
    for line in run(n, board, trips):
        print(line)


main()
