# WA: lets the two teams differ in size.
# 두 팀의 인원이 달라도 되게 합니다.
n = int(input())
s = [list(map(int, input().split())) for _ in range(n)]


def place(i, start, link, gap):
    if i == n:
        return abs(gap) if start and link else 10**9
    left = place(i + 1, [*start, i], link, gap + sum(s[i][j] + s[j][i] for j in start))
    right = place(i + 1, start, [*link, i], gap - sum(s[i][j] + s[j][i] for j in link))
    return min(left, right)


print(place(1, [0], [], 0))
