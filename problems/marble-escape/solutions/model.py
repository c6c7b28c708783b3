n, m = map(int, input().split())
# In one string, a step down is +m and a step right is +1.
# 판을 한 줄로 이으면 아래로 한 칸은 +m, 오른쪽으로 한 칸은 +1입니다.
board = "".join(input().strip() for _ in range(n))


def roll(cell, step):
    while board[cell] != "O" and board[cell + step] != "#":
        cell += step
    return cell


def fewest_tilts():
    frontier = [(board.index("R"), board.index("B"))]
    seen = set(frontier)
    for tilts in range(1, 11):
        following = []
        for red, blue in frontier:
            for step in (-m, m, -1, 1):
                new_red, new_blue = roll(red, step), roll(blue, step)
                if board[new_blue] == "O":
                    continue
                if board[new_red] == "O":
                    return tilts
                if new_red == new_blue:
                    if abs(new_red - red) > abs(new_blue - blue):
                        new_red -= step
                    else:
                        new_blue -= step
                if (new_red, new_blue) not in seen:
                    seen.add((new_red, new_blue))
                    following.append((new_red, new_blue))
        frontier = following
    return -1


print(fewest_tilts())
