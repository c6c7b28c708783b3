# WA: pays by the day even where a month ticket is cheaper.
# 1개월권이 더 싼 달에도 1일권으로 계산합니다.


def run(prices, days):
    day, _month, quarter, year = prices
    cheapest = [0]
    for at, used in enumerate(days):
        alone = cheapest[at] + used * day
        cheapest.append(min(alone, cheapest[max(0, at - 2)] + quarter))
    return min(cheapest[-1], year)


def main():
    for number in range(1, int(input()) + 1):
        prices = list(map(int, input().split()))
        days = list(map(int, input().split()))
        print(f"#{number} {run(prices, days)}")


main()
