# WA: tries the cell ahead before it turns.
# 돌기 전에 앞 칸부터 확인합니다.
n, m = map(int, input().split())
y, x, d = map(int, input().split())
floor = {(i, j) for i in range(n) for j, v in enumerate(input().split()) if v == "0"}
dy, dx = [(-1, 0), (0, 1), (1, 0), (0, -1)][d]
done = set()
while (y, x) in floor:
    done.add((y, x))
    for _ in range(4):
        if (y + dy, x + dx) in floor and (y + dy, x + dx) not in done:
            y, x = y + dy, x + dx
            break
        dy, dx = -dx, dy
    else:
        y, x = y - dy, x - dx
print(len(done))
