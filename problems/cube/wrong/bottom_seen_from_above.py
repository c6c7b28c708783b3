# WA: turns the bottom layer clockwise as seen from above, not from below.
# 아랫면을 아래가 아니라 위에서 본 시계 방향으로 돌립니다.
from itertools import product

# x points right, y up and z to the front. A sticker is its cubie's place plus its face's normal.
FACES = {"R": (0, 1), "L": (0, -1), "U": (1, 1), "D": (1, -1), "F": (2, 1), "B": (2, -1)}
COLOUR = {"R": "b", "L": "g", "U": "w", "D": "y", "F": "r", "B": "o"}
solved = {}
for face, (axis, side) in FACES.items():
    for a, b in product((-1, 0, 1), repeat=2):
        place = [a, b]
        place.insert(axis, 2 * side)
        solved[tuple(place)] = COLOUR[face]


def rotate(place, axis, way):
    new = list(place)
    i, j = (axis + 1) % 3, (axis + 2) % 3
    new[i], new[j] = way * place[j], -way * place[i]
    return tuple(new)


turns = {}
for face, (axis, side) in FACES.items():
    clockwise = 1 if face == "D" else side
    for sign, way in (("+", clockwise), ("-", -clockwise)):
        turns[face + sign] = [(p, rotate(p, axis, way)) for p in solved if p[axis] * side > 0]

for _ in range(int(input())):
    input()
    cube = dict(solved)
    for move in input().split():
        cube.update({new: cube[old] for old, new in turns[move]})
    for z in (-1, 0, 1):
        print("".join(cube[x, 2, z] for x in (-1, 0, 1)))
