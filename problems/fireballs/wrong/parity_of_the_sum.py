# WA: tests whether the directions add up to an even number, not whether their parities agree.
# 방향의 홀짝이 모두 같은지가 아니라, 방향의 합이 짝수인지를 봅니다.
DR, DC = [-1, -1, 0, 1, 1, 1, 0, -1], [0, 1, 1, 1, 0, -1, -1, -1]
n, m, k = map(int, input().split())
balls = [tuple(map(int, input().split())) for _ in range(m)]
for _ in range(k):
    cells = {}
    for r, c, mass, s, d in balls:
        cells.setdefault(((r + DR[d] * s) % n, (c + DC[d] * s) % n), []).append((mass, s, d))
    balls = []
    for (r, c), here in cells.items():
        mass, s, d = map(sum, zip(*here, strict=True))
        if len(here) == 1:
            balls.append((r, c, mass, s, d))
        elif mass >= 5:
            balls += [(r, c, mass // 5, s // len(here), way) for way in range(d % 2, 8, 2)]
print(sum(ball[2] for ball in balls))
