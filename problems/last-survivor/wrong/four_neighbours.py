# WA: looks at four neighbours, not eight.
# 이웃을 여덟 칸이 아니라 네 칸만 봅니다.
t = int(input())
for number in range(1, t + 1):
    n = int(input())
    board = [[int(x) for x in input().split()] for _ in range(n)]
    answer = 0
    for i in range(n):
        for j in range(n):
            seen = [0] * 4
            for y, x in ((i, j), (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= y < n and 0 <= x < n:
                    seen[board[y][x]] += 1
            if seen[0] == 0 and seen[1] and seen[2] and seen[3]:
                answer += 1
    print("#" + str(number), answer)
