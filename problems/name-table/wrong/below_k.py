# WA: adds only the numbers below k.
# k보다 작은 번호만 더합니다.

SHIFTS = range(27, -1, -3)


class Lockers:
    def __init__(self):
        self.reset()

    def reset(self):
        self.number = {}
        self.owner = {}
        self.levels = [(s, {}, {}) for s in SHIFTS]

    def change(self, v, sign):
        for shift, counts, sums in self.levels:
            block = v >> shift
            counts[block] = counts.get(block, 0) + sign
            sums[block] = sums.get(block, 0) + sign * v

    def assign(self, name, v):
        if name in self.number or v in self.owner:
            return 0
        self.number[name], self.owner[v] = (v, name)
        self.change(v, 1)
        return 1

    def vacate(self, name):
        v = self.number.pop(name, 0)
        if v:
            del self.owner[v]
            self.change(v, -1)
        return v

    def kth(self, k):
        if k > len(self.number):
            return "None"
        block = 0
        for _, counts, _ in self.levels:
            block *= 8
            while counts.get(block, 0) < k:
                k -= counts.get(block, 0)
                block += 1
        return self.owner[block]

    def total(self, k):
        found = 0
        for shift, _, sums in self.levels:
            end = k >> shift
            for block in range(end - end % 8, end):
                found += sums.get(block, 0)
        return found


def main():
    q = int(input())
    lockers = Lockers()
    lines = []
    for _ in range(q):
        command, *given = input().split()
        if command == "init":
            lockers.reset()
        elif command == "insert":
            lines.append(str(lockers.assign(given[0], int(given[1]))))
        elif command == "delete":
            lines.append(str(lockers.vacate(given[0])))
        elif command == "rank":
            lines.append(lockers.kth(int(given[0])))
        elif command == "sum":
            lines.append(str(lockers.total(int(given[0]))))
    print("\n".join(lines))


main()
