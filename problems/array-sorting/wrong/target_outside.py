# RE: reads the target although the matrix may not be that large yet.
# 배열이 아직 그만큼 크지 않은데도 목표 칸을 읽습니다.
def sort_rows(rows):
    result = []
    for row in rows:
        line = []
        for count, value in sorted((row.count(v), v) for v in set(row) - {0}):
            line += [value, count]
        result.append(line[:100])
    width = max(len(line) for line in result)
    return [line + [0] * (width - len(line)) for line in result]


def flip(rows):
    return [[row[j] for row in rows] for j in range(len(rows[0]))]


r, c, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(3)]
time = 0
while time <= 100 and board[r - 1][c - 1] != k:
    board = sort_rows(board) if len(board) >= len(board[0]) else flip(sort_rows(flip(board)))
    time += 1
print(time if time <= 100 else -1)
