# WA: gives each camera in turn the view that adds most, instead of trying every combination.
# 모든 조합을 살피지 않고, CCTV마다 차례로 새로 보는 칸이 가장 많은 방향을 고릅니다.
VIEWS = {1: "U R D L", 2: "UD LR", 3: "UR RD DL LU", 4: "URD RDL DLU LUR", 5: "URDL"}
STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}

n, m = map(int, input().split())
office = [list(map(int, input().split())) for _ in range(n)]
blind = {(r, c) for r in range(n) for c in range(m) if office[r][c] == 0}


def ray(r, c, letter):
    while 0 <= r < n and 0 <= c < m and office[r][c] != 6:
        yield r, c
        r, c = r + STEPS[letter][0], c + STEPS[letter][1]


for r in range(n):
    for c in range(m):
        if 1 <= office[r][c] <= 5:
            views = VIEWS[office[r][c]].split()
            seen = [{cell for letter in view for cell in ray(r, c, letter)} for view in views]
            blind = min((blind - cells for cells in seen), key=len)
print(len(blind))
