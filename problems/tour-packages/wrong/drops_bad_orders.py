# WA: forgets an order that is not worth taking yet.
# 지금 받을 만하지 않은 주문을 버립니다.
from collections import defaultdict
from heapq import heappop, heappush


class Kitchen:
    def __init__(self, roads):
        self.ways = defaultdict(list)
        for u, v, w in roads:
            self.ways[u].append((v, w))
            self.ways[v].append((u, w))
        self.orders = {}
        self.relocate(0)

    def relocate(self, s):
        self.cost = {}
        self.heap = []
        reached = [(0, s)]
        while reached:
            cost, u = heappop(reached)
            if u not in self.cost:
                self.cost[u] = cost
                for v, w in self.ways[u]:
                    heappush(reached, (cost + w, v))
        for i, (p, d) in self.orders.items():
            self.offer(i, p, d)

    def offer(self, i, p, d):
        if d in self.cost and self.cost[d] <= p:
            self.orders[i] = (p, d)
            heappush(self.heap, (self.cost[d] - p, i))

    def cancel(self, i):
        self.orders.pop(i, None)

    def deliver(self):
        while self.heap:
            _, i = heappop(self.heap)
            if self.orders.pop(i, None):
                return i
        return -1


def main():
    q = int(input())
    _, _n, _m, *values = map(int, input().split())
    roads = [tuple(values[at : at + 3]) for at in range(0, len(values), 3)]
    kitchen = Kitchen(roads)
    lines = []
    for _ in range(q - 1):
        command, *given = map(int, input().split())
        if command == 200:
            kitchen.offer(*given)
        elif command == 300:
            kitchen.cancel(*given)
        elif command == 400:
            lines.append(str(kitchen.deliver()))
        elif command == 500:
            kitchen.relocate(*given)
    print("\n".join(lines))


main()
