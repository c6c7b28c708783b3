# WA: cycles the four strips but never rotates the face itself.
# 이웃한 네 면의 스티커만 옮기고, 그 면 자체는 돌리지 않습니다.
RINGS = {
    "U": "F012 L012 B012 R012",
    "D": "F678 R678 B678 L678",
    "F": "U678 R036 D210 L852",
    "B": "U210 L036 D678 R852",
    "L": "U036 F036 D036 B852",
    "R": "U258 B630 D258 F258",
}
PLACES = {face: [(s[0], int(i)) for s in RINGS[face].split() for i in s[1:]] for face in RINGS}
for _ in range(int(input())):
    input()
    cube = {face: [colour] * 9 for face, colour in zip("UDFBLR", "wyrogb", strict=True)}
    for face, sign in input().split():
        old = [cube[side][i] for side, i in PLACES[face]]
        shift = 3 if sign == "+" else 9
        for at, (side, i) in enumerate(PLACES[face]):
            cube[side][i] = old[at - shift]
    for row in range(3):
        print("".join(cube["U"][3 * row : 3 * row + 3]))
