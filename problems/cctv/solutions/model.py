DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)
LOOKS = {1: (0,), 2: (0, 2), 3: (0, 1), 4: (0, 1, 2), 5: (0, 1, 2, 3)}

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def view(r, c, turn):
    # One bit for each floor cell that it sees.
    # 보이는 빈 바닥마다 비트 하나를 켭니다.
    seen = 0
    for look in LOOKS[board[r][c]]:
        y, x, d = r, c, (look + turn) % 4
        while 0 <= y < n and 0 <= x < m and board[y][x] != 6:
            if board[y][x] == 0:
                seen |= 1 << (y * m + x)
            y, x = y + DR[d], x + DC[d]
    return seen


cameras = [
    {view(r, c, turn) for turn in range(4)}
    for r in range(n)
    for c in range(m)
    if board[r][c] in LOOKS
]


def most_seen(at, seen):
    if at == len(cameras):
        return bin(seen).count("1")
    return max(most_seen(at + 1, seen | each) for each in cameras[at])


print(sum(row.count(0) for row in board) - most_seen(0, 0))
