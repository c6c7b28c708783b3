# WA: lets a ramp going down and the next ramp going up share cells.
# 내리막 경사로와 그다음 오르막 경사로가 칸을 함께 쓰게 합니다.
n, size = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(n)]


def passable(line):
    for i in range(1, n):
        if abs(line[i] - line[i - 1]) > 1:
            return False
        if line[i] < line[i - 1] and line[i : i + size] != [line[i]] * size:
            return False
        if line[i] > line[i - 1] and line[max(0, i - size) : i] != [line[i - 1]] * size:
            return False
    return True


print(sum(map(passable, rows + [[row[c] for row in rows] for c in range(n)])))
