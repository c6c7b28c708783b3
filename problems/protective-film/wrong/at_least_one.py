# WA: does not test the scarf as it is.
# 염색하지 않은 상태를 검사하지 않습니다.


import itertools


def striped(rows, k, full):
    same = [~(above ^ below) for above, below in itertools.pairwise(rows)]
    stripes = [full] * len(rows)
    for far in range(k - 1):
        stripes = [a & b for a, b in zip(stripes, same[far:], strict=False)]
    passed = 0
    for each in stripes:
        passed |= each
    return passed == full


def can_dye(rows, first, left, k, full):
    if not left:
        return striped(rows, k, full)
    for at in range(first, len(rows)):
        before = rows[at]
        for colour in (0, full):
            rows[at] = colour
            if can_dye(rows, at + 1, left - 1, k, full):
                return True
        rows[at] = before
    return False


def run(w, k, board):
    rows, count = ([int("".join(map(str, row)), 2) for row in board], 1)
    while count < k and (not can_dye(rows, 0, count, k, (1 << w) - 1)):
        count += 1
    return count


def main():
    for number in range(1, int(input()) + 1):
        d, w, k = map(int, input().split())
        board = [list(map(int, input().split())) for _ in range(d)]
        print(f"#{number} {run(w, k, board)}")


main()
