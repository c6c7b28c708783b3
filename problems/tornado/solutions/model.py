# Cells ahead, cells sideways, and percent.
# 앞으로 가는 칸 수, 옆으로 가는 칸 수, 비율입니다.
HALF = [(-1, 1, 1), (0, 1, 7), (0, 2, 2), (1, 1, 10)]
PATTERN = [*HALF, *((ahead, -side, share) for ahead, side, share in HALF), (2, 0, 5)]


def main():
    n = int(input())
    # A border two cells wide catches the sand that leaves.
    # 두 칸짜리 테두리가 밖으로 나간 모래를 받습니다.
    sand = [[0] * (n + 4) for _ in range(n + 4)]
    for r in range(2, n + 2):
        sand[r][2:-2] = map(int, input().split())
    r = c = n // 2 + 2
    dr, dc = 0, -1
    for run in range(2 * n - 1):
        shares = [(a * dr + s * dc, a * dc + s * dr, share) for a, s, share in PATTERN]
        for _ in range(min(run // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            amount = rest = sand[r][c]
            sand[r][c] = 0
            for y, x, share in shares:
                part = amount * share // 100
                sand[r + y][c + x] += part
                rest -= part
            sand[r + dr][c + dc] += rest
        dr, dc = -dc, dr
    print(sum(map(sum, sand)) - sum(sum(row[2:-2]) for row in sand[2:-2]))


main()
