class Yard:
    def __init__(self, n, sidings):
        self.after = [*range(len(sidings) + 1), *range(-n, 0)]
        self.before, self.size = (self.after[:], [0] * (n + 1))
        for x, a in enumerate(sidings, 1):
            self.join(self.before[-a], x)
            self.join(x, -a)
            self.size[a] += 1

    def join(self, x, y):
        self.after[x], self.before[y] = (y, x)

    def carry(self, first, last, count, a, b):
        if count:
            self.join(self.before[first], self.after[last])
            self.join(last, self.after[-b])
            self.join(-b, first)
            self.size[a] -= count
            self.size[b] += count

    def shunt(self, a, b):
        self.carry(self.after[-a], self.before[-a], self.size[a], a, b)
        return self.size[b]

    def trade(self, a, b):
        x, y = (self.after[-a], self.after[-b])
        self.carry(x, x, int(x > 0), a, b)
        self.carry(y, y, int(y > 0), b, a)
        return self.size[b]

    def halve(self, a, b):
        last, count = (-a, self.size[a] // 2)
        for _ in range(count):
            last = self.after[last]
        self.carry(self.after[-a], last, count, a, b)
        return self.size[b]

    def wagon(self, x):
        return max(-1, self.before[x]) + 2 * max(-1, self.after[x])

    def siding(self, a):
        return max(-1, self.after[-a]) + 2 * max(-1, self.before[-a]) + 3 * self.size[a]


def main():
    q = int(input())
    _, n, _m, *sidings = map(int, input().split())
    yard = Yard(n, sidings)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            lines.append(str(yard.shunt(*given)))
        elif command == 300:
            lines.append(str(yard.trade(*given)))
        elif command == 400:
            lines.append(str(yard.halve(*given)))
        elif command == 500:
            lines.append(str(yard.wagon(*given)))
        elif command == 600:
            lines.append(str(yard.siding(*given)))
    print("\n".join(lines))


main()
