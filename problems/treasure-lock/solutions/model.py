def numbers_on(s):
    side = len(s) // 4
    return sorted({int((s + s)[at : at + side], 16) for at in range(len(s))}, reverse=True)


def run(k, s):
    numbers = numbers_on(s)
    return numbers[k - 1]


def main():
    for number in range(1, int(input()) + 1):
        _n, k = map(int, input().split())
        s = input().strip()
        print(f"#{number} {run(k, s)}")


main()
