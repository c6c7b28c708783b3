# WA: leaves the cell itself out of its surroundings.
# 그 칸 자신을 주변에서 뺍니다.
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
for tc in range(1, int(input()) + 1):
    n = int(input())
    land = [list(map(int, input().split())) for _ in range(n)]
    count = 0
    for r in range(n):
        for c in range(n):
            near = {land[r + a][c + b] for a, b in AROUND if 0 <= r + a < n and 0 <= c + b < n}
            if land[r][c] != 0 and near == {1, 2, 3}:
                count += 1
    print(f"#{tc} {count}")
