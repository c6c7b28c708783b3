# WA: gives the cells straight above the top corner to district 2 instead of district 1.
# 위 꼭짓점에서 곧장 위로 이어지는 칸을 1번이 아니라 2번 선거구에 넣습니다.
n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]
everyone = sum(map(sum, rows))
gaps = []
for d1 in range(1, n):
    for d2 in range(1, n):
        for x in range(n - d1 - d2):
            for y in range(d1, n - d2):
                foot, low = y - d1 + d2, x + d1 + d2
                parts = [
                    sum(sum(rows[r][: y - max(0, r - x)]) for r in range(x + d1)),
                    sum(sum(rows[r][y + max(0, r - x + 1) :]) for r in range(x + d2 + 1)),
                    sum(sum(rows[r][: foot - max(0, low - r)]) for r in range(x + d1, n)),
                    sum(sum(rows[r][foot + max(0, low - r + 1) :]) for r in range(x + d2 + 1, n)),
                ]
                parts.append(everyone - sum(parts))
                gaps.append(max(parts) - min(parts))
print(min(gaps))
