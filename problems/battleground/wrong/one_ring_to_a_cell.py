# WA: keeps only one ring on a cell.
# 한 칸에 고리를 하나만 둡니다.
from bisect import insort

UP = (-1, 0)
RIGHT = (0, 1)
DOWN = (1, 0)
LEFT = (0, -1)
FOUR = (UP, RIGHT, DOWN, LEFT)


def moved(cell, direction, steps=1):
    return (cell[0] + direction[0] * steps, cell[1] + direction[1] * steps)


def cells(rows, columns):
    return [(r, c) for r in range(rows) for c in range(columns)]


class Top:
    def __init__(self, x, y, d, base):
        self.cell, self.d, self.base = ((x - 1, y - 1), d, base)
        self.ring = self.score = 0

    def ahead(self):
        return moved(self.cell, FOUR[self.d])

    def pick(self, rings):
        pool = rings[self.cell]
        insort(pool, self.ring)
        self.ring = pool.pop()
        del pool[:-1]


def run(n, k, board, tops):
    rings = {(r, c): [board[r][c]] for r, c in cells(n, n)}
    players = [Top(*each) for each in tops]
    standing = {top.cell: top for top in players}
    for _ in range(k):
        for top in players:
            del standing[top.cell]
            if top.ahead() not in rings:
                top.d = (top.d + 2) % 4
            top.cell = top.ahead()
            winner = top
            if top.cell in standing:
                pair = (top, standing[top.cell])
                loser, winner = sorted(pair, key=lambda each: (each.base + each.ring, each.base))
                winner.score += winner.base + winner.ring - loser.base - loser.ring
                insort(rings[top.cell], loser.ring)
                loser.ring = 0
                while loser.ahead() not in rings or loser.ahead() in standing:
                    loser.d = (loser.d + 1) % 4
                loser.cell = loser.ahead()
                standing[loser.cell] = loser
                loser.pick(rings)
            standing[winner.cell] = winner
            winner.pick(rings)
    return [[top.score for top in players]]


def main():
    n, m, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    tops = [tuple(map(int, input().split())) for _ in range(m)]
    for line in run(n, k, board, tops):
        print(*line)


main()
