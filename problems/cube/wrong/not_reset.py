# WA: does not reset the cube between tests.
# 테스트가 바뀔 때 큐브를 처음 상태로 되돌리지 않습니다.
U, D, F, B, L, R = range(0, 54, 9)
SIDES = {
    "U": (U, [(F, 0, 1), (L, 0, 1), (B, 0, 1), (R, 0, 1)]),
    "D": (D, [(F, 6, 1), (R, 6, 1), (B, 6, 1), (L, 6, 1)]),
    "F": (F, [(U, 6, 1), (R, 0, 3), (D, 2, -1), (L, 8, -3)]),
    "B": (B, [(U, 2, -1), (L, 0, 3), (D, 6, 1), (R, 8, -3)]),
    "L": (L, [(U, 0, 3), (F, 0, 3), (D, 0, 3), (B, 8, -3)]),
    "R": (R, [(U, 2, 3), (B, 6, -3), (D, 2, 3), (F, 2, 3)]),
}
cube = list("".join(colour * 9 for colour in "wyrogb"))


def cycle(places, sign):
    a, b, c, d = places if sign == "+" else places[::-1]
    cube[b], cube[c], cube[d], cube[a] = cube[a], cube[b], cube[c], cube[d]


for _ in range(int(input())):
    n = int(input())
    for letter, sign in input().split():
        base, strips = SIDES[letter]
        cycle([base, base + 2, base + 8, base + 6], sign)
        cycle([base + 1, base + 5, base + 7, base + 3], sign)
        for i in range(3):
            cycle([face + first + i * step for face, first, step in strips], sign)
    print("".join(cube[0:3]), "".join(cube[3:6]), "".join(cube[6:9]), sep="\n")
