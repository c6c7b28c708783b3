# WA: marks a state as visited by the red marble's place alone.
# 빨간 구슬의 위치만으로 방문 여부를 기록합니다.
from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
where = {board[r][c]: (r, c) for r in range(n) for c in range(m)}


def roll(r, c, dr, dc):
    distance = 0
    while board[r + dr][c + dc] != "#" and board[r][c] != "O":
        r, c, distance = r + dr, c + dc, distance + 1
    return (r, c), distance


def search():
    queue = deque([(where["R"], where["B"], 0)])
    visited = {where["R"]}
    while queue:
        red, blue, moves = queue.popleft()
        if moves == 10:
            break
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            new_red, red_distance = roll(*red, dr, dc)
            new_blue, blue_distance = roll(*blue, dr, dc)
            if new_blue == where["O"]:
                continue
            if new_red == where["O"]:
                return moves + 1
            if new_red == new_blue:
                if red_distance > blue_distance:
                    new_red = (new_red[0] - dr, new_red[1] - dc)
                else:
                    new_blue = (new_blue[0] - dr, new_blue[1] - dc)
            if new_red not in visited:
                visited.add(new_red)
                queue.append((new_red, new_blue, moves + 1))
    return -1


print(search())
