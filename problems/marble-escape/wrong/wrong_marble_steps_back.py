# WA: moves back the marble that travelled less far, when both stop on one cell.
# 두 구슬이 한 칸에 멈추면 덜 움직인 구슬을 뒤로 물립니다.
n, m = map(int, input().split())
cells = "".join(input() for _ in range(n))
hole = cells.index("O")


def stop(at, step):
    while at != hole and cells[at + step] != "#":
        at += step
    return at


states = {(cells.index("R"), cells.index("B"))}
answer = -1
for moves in range(1, 11):
    following = set()
    for red, blue in states:
        for step in (-m, m, -1, 1):
            r, b = stop(red, step), stop(blue, step)
            if b == hole:
                continue
            if r == b:
                if abs(r - red) < abs(b - blue):
                    r -= step
                else:
                    b -= step
            following.add((r, b))
    states = following
    if any(red == hole for red, _ in states):
        answer = moves
        break
print(answer)
