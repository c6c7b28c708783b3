# x points right, y back and z up.
# x는 오른쪽, y는 뒤쪽, z는 위쪽입니다.
FACES = {
    "U": ((0, 0, 1), "w"),
    "D": ((0, 0, -1), "y"),
    "F": ((0, -1, 0), "r"),
    "B": ((0, 1, 0), "o"),
    "L": ((-1, 0, 0), "g"),
    "R": ((1, 0, 0), "b"),
}
span = range(-2, 3)
points = [(x, y, z) for x in span for y in span for z in span]
stickers = [p for p in points if sum(abs(each) == 2 for each in p) == 1]

# came_from[move][place] is where the sticker now at that place was before the move.
# came_from[회전][자리]는 그 자리의 스티커가 회전하기 전에 있던 자리입니다.
came_from, colour = {}, {}
for face, ((a, b, c), paint) in FACES.items():
    goes_to = {}
    for x, y, z in stickers:
        depth = a * x + b * y + c * z
        turned = (
            depth * a - (b * z - c * y),
            depth * b - (c * x - a * z),
            depth * c - (a * y - b * x),
        )
        goes_to[x, y, z] = turned if depth > 0 else (x, y, z)
        if depth == 2:
            colour[x, y, z] = paint
    came_from[face + "+"] = {new: old for old, new in goes_to.items()}
    came_from[face + "-"] = goes_to

for _ in range(int(input())):
    input()
    places = [(x, y, 2) for y in (1, 0, -1) for x in (-1, 0, 1)]
    for move in reversed(input().split()):
        table = came_from[move]
        places = [table[place] for place in places]
    top = "".join(colour[place] for place in places)
    print(top[:3], top[3:6], top[6:], sep="\n")
