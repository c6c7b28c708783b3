SQUARES = [bin(mask).count("1") ** 2 for mask in range(64)]


class Mobiles:
    def __init__(self):
        self.parent = {}
        self.stamp, self.room, self.time = ({-1: 0}, {-1: 101}, 0)

    def hang(self, i, p, c, h):
        if self.room[p] > 1:
            self.parent[i], self.room[i] = (p, min(h, self.room[p] - 1))
            self.paint(i, c)

    def paint(self, i, c):
        self.time += 8
        self.stamp[i] = self.time + c

    def colour(self, i):
        newest = 0
        while i != -1:
            newest, i = (max(newest, self.stamp[i]), self.parent[i])
        return newest % 8

    def score(self):
        newest, masks = (self.stamp.copy(), {-1: 0})
        for i, p in self.parent.items():
            if newest[p] > newest[i]:
                newest[i] = newest[p]
            masks[i] = 1 << newest[i] % 8
        for i, p in reversed(list(self.parent.items())):
            masks[p] |= masks[i]
        return sum(SQUARES[masks[i]] for i in self.parent)


def main():
    q = int(input())
    mobiles = Mobiles()
    lines = []
    for _ in range(q):
        command, *given = map(int, input().split())
        if command == 100:
            mobiles.hang(*given)
        elif command == 200:
            mobiles.paint(*given)
        elif command == 300:
            lines.append(str(mobiles.colour(*given)))
        elif command == 400:
            lines.append(str(mobiles.score()))
    print("\n".join(lines))


main()
