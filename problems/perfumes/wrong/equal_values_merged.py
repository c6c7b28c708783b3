# WA: counts designs of equal value once.
# 액면가가 같은 도안을 하나로 셉니다.
from bisect import bisect_left


class Office:
    def __init__(self, stamps):
        self.held, self.last = (dict(enumerate(stamps, 1)), len(stamps))

    def issue(self, v):
        self.last += 1
        self.held[self.last] = v

    def withdraw(self, i):
        return self.held.pop(i, -1)

    def fewest(self, k):
        values, owed, count = (set(self.held.values()), 1 << k, 0)
        seen = owed
        while owed and (not owed & 1):
            after = 0
            for v in values:
                after |= owed >> v
            owed, seen, count = (after & ~seen, seen | after, count + 1)
        return count if owed else -1

    def triples(self, k):
        values = sorted(set(self.held.values()))
        below = [bisect_left(values, limit) for limit in range(k + 1)]
        short = sum(below[k - a - b] for a in values[: below[k]] for b in values[: below[k - a]])
        return len(values) ** 3 - short


def main():
    q = int(input())
    _, _n, *stamps = map(int, input().split())
    office = Office(stamps)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 2:
            office.issue(*given)
        elif command == 3:
            lines.append(str(office.withdraw(*given)))
        elif command == 4:
            lines.append(str(office.fewest(*given)))
        elif command == 5:
            lines.append(str(office.triples(*given)))
    print("\n".join(lines))


main()
