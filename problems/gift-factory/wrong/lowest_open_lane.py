# WA: merges into the open lane with the lowest number.
# 번호가 가장 작은 열린 줄로 합칩니다.


class Quay:
    def __init__(self, n, m, plates, weights):
        self.weight = dict(zip(plates, weights, strict=False))
        self.first_lane = {x: at // (n // m) + 1 for at, x in enumerate(plates)}
        self.now_in = {b: b for b in range(1, m + 1)}
        self.after = {-b: -b for b in self.now_in}
        self.before = dict(self.after)
        for x, b in self.first_lane.items():
            self.insert(x, -b)

    def join(self, x, y):
        self.after[x], self.before[y] = (y, x)

    def insert(self, x, ahead_of):
        self.join(self.before[ahead_of], x)
        self.join(x, ahead_of)

    def unlink(self, x):
        self.join(self.before.pop(x), self.after.pop(x))

    def embark(self, w):
        total = 0
        for b in self.now_in:
            x = self.after.get(-b, -b)
            if x != -b:
                self.unlink(x)
                if self.weight[x] <= w:
                    total += self.weight[x]
                else:
                    self.insert(x, -b)
        return total

    def leave(self, x):
        if x not in self.after:
            return -1
        self.unlink(x)
        return x

    def hurry(self, x):
        if x not in self.after:
            return -1
        b = self.now_in[self.first_lane[x]]
        self.unlink(-b)
        self.insert(-b, x)
        return b

    def shut(self, b):
        if -b not in self.after:
            return -1
        to = min((each for each in self.now_in.values() if each != b), key=lambda each: each)
        last = self.before[-b]
        self.join(self.before[-to], -b)
        self.join(last, -to)
        self.unlink(-b)
        self.now_in = {lane: to if now == b else now for lane, now in self.now_in.items()}
        return b


def main():
    q = int(input())
    _, n, m, *values = map(int, input().split())
    plates, weights = values[:n], values[n:]
    quay = Quay(n, m, plates, weights)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            lines.append(str(quay.embark(*given)))
        elif command == 300:
            lines.append(str(quay.leave(*given)))
        elif command == 400:
            lines.append(str(quay.hurry(*given)))
        elif command == 500:
            lines.append(str(quay.shut(*given)))
    print("\n".join(lines))


main()
