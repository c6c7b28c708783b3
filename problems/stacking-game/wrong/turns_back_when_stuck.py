# WA: turns a piece twice when both sides are blocked, so it keeps its old direction.
# 양쪽이 막힌 말의 방향을 두 번 바꿔, 원래 방향으로 되돌립니다.
def main():
    n, k = map(int, input().split())
    grid = [input().split() for _ in range(n)]
    state = []  # row, column, height in the stack, direction
    for _ in range(k):
        r, c, d = map(int, input().split())
        state.append([r - 1, c - 1, 0, d - 1])
    for turn in range(1, 1001):
        for me in state:
            r, c, height, _ = me
            for _ in range(2):
                y, x = r + (0, 0, -1, 1)[me[3]], c + (1, -1, 0, 0)[me[3]]
                if 0 <= y < n and 0 <= x < n and grid[y][x] != "2":
                    break
                me[3] ^= 1
            else:
                continue
            base = sum(p[0] == y and p[1] == x for p in state)
            load = [p for p in state if p[0] == r and p[1] == c and p[2] >= height]
            load.sort(key=lambda p: p[2], reverse=grid[y][x] == "1")
            for level, p in enumerate(load, base):
                p[:3] = y, x, level
            if base + len(load) >= 4:
                return turn
    return -1


print(main())
