def applied(value, sign, number):
    quotient = abs(value) // number
    return (value + number, value - number, value * number, -quotient if value < 0 else quotient)[
        sign
    ]


def advanced(states, number):
    return {
        (applied(value, sign, number), (*left[:sign], left[sign] - 1, *left[sign + 1 :]))
        for value, left in states
        for sign in range(4)
        if left[sign]
    }


def run(cards, numbers):
    states = {(numbers[0], tuple(cards))}
    for number in numbers[1:]:
        states = advanced(states, number)
    return max(states)[0] - min(states)[0]


def main():
    for number in range(1, int(input()) + 1):
        int(input())
        cards = list(map(int, input().split()))
        numbers = list(map(int, input().split()))
        print(f"#{number} {run(cards, numbers)}")


main()
