# WA: does not restore a pile's top when a note is rubbed out.
# 음을 지울 때 더미의 맨 위 값을 되돌리지 않습니다.
from bisect import bisect_left


class Tune:
    def __init__(self, notes):
        self.piles = []
        self.tops = []
        self.pile_of = []
        for h in notes:
            self.append(h)

    def append(self, h):
        j = bisect_left(self.tops, h)
        self.pile_of.append(j)
        if j == len(self.tops):
            self.piles.append([h])
            self.tops.append(h)
        else:
            self.piles[j].append(h)
            self.tops[j] = h

    def undo(self):
        j = self.pile_of.pop()
        self.piles[j].pop()
        if self.piles[j]:
            pass
        else:
            self.piles.pop()
            self.tops.pop()

    def play(self, m):
        return (self.pile_of[m - 1] + len(self.piles)) * 1000000 + self.piles[-1][0]


def main():
    q = int(input())
    _, _n, *notes = map(int, input().split())
    tune = Tune(notes)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            tune.append(*given)
        elif command == 300:
            tune.undo()
        elif command == 400:
            lines.append(str(tune.play(*given)))
    print("\n".join(lines))


main()
