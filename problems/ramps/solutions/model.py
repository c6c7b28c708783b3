def passable(line, length):
    # Level cells with no ramp. It is negative while a ramp going down still needs cells.
    # 경사로가 없는 평지의 길이입니다. 내리막 경사로에 칸이 더 필요하면 음수입니다.
    free = 1
    for at in range(1, len(line)):
        rise = line[at] - line[at - 1]
        if rise == 0:
            free += 1
        elif rise == 1 and free >= length:
            free = 1
        elif rise == -1 and free >= 0:
            free = 1 - length
        else:
            return False
    return free >= 0


n, length = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(n)]
columns = [[row[c] for row in rows] for c in range(n)]
print(sum(passable(line, length) for line in rows + columns))
