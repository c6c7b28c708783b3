# WA: starts a job on the press that became idle last.
# 가장 최근에 쉬게 된 인쇄기에서 작업을 시작합니다.
from collections import defaultdict
from heapq import heappop, heappush

NEVER = 10**9


class Shop:
    def __init__(self, n, opening):
        self.idle = list(range(1, n + 1))
        self.jobs = defaultdict(list)
        self.allowed_from = defaultdict(int)
        self.running = {}
        self.waiting = set()
        self.request(0, 1, opening)

    def request(self, t, p, key):
        if key not in self.waiting:
            self.waiting.add(key)
            heappush(self.jobs[key.split("/")[0]], (p, t, key))

    def dispatch(self, t):
        tops = [
            heap[0] for name, heap in self.jobs.items() if heap and self.allowed_from[name] <= t
        ]
        if tops and self.idle:
            key = min(tops)[2]
            name = key.split("/")[0]
            heappop(self.jobs[name])
            self.waiting.remove(key)
            self.running[self.idle.pop(0)], self.allowed_from[name] = ((name, t), NEVER)

    def finish(self, t, j):
        if j in self.running:
            name, began = self.running.pop(j)
            self.allowed_from[name] = began + 3 * (t - began)
            self.idle.insert(0, j)

    def backlog(self, t):
        return len(self.waiting)


def main():
    q = int(input())
    _, n, opening = input().split()
    n = int(n)
    shop = Shop(n, opening)
    lines = []
    for _ in range(q - 1):
        command, *given = input().split()
        if command == "200":
            shop.request(int(given[0]), int(given[1]), given[2])
        elif command == "300":
            shop.dispatch(int(given[0]))
        elif command == "400":
            shop.finish(int(given[0]), int(given[1]))
        elif command == "500":
            lines.append(str(shop.backlog(int(given[0]))))
    print("\n".join(lines))


main()
