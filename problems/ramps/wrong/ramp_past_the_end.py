# WA: accepts a last ramp going down that sticks out past the end of the line.
# 마지막 내리막 경사로가 길 밖으로 나가도 허용합니다.
n, length = map(int, input().split())
grid = [tuple(map(int, input().split())) for _ in range(n)]
count = 0
for line in [*grid, *zip(*grid, strict=True)]:
    free = 1
    for i in range(n - 1):
        step = line[i + 1] - line[i]
        if step == 0:
            free += 1
        elif step == 1 and free >= length:
            free = 1
        elif step == -1 and free >= 0:
            free = 1 - length
        else:
            break
    else:
        count += 1
print(count)
