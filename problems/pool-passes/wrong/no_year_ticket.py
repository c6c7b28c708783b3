# WA: forgets the year ticket.
# 1년권을 빠뜨립니다.


def run(prices, days):
    day, month, quarter, _year = prices
    cheapest = [0]
    for at, used in enumerate(days):
        alone = cheapest[at] + min(used * day, month)
        cheapest.append(min(alone, cheapest[max(0, at - 2)] + quarter))
    return cheapest[-1]


def main():
    for number in range(1, int(input()) + 1):
        prices = list(map(int, input().split()))
        days = list(map(int, input().split()))
        print(f"#{number} {run(prices, days)}")


main()
