# WA: stops at exactly k zeros, so if the count jumps past k it runs until the belt is worn out.
# 0인 칸이 정확히 k개일 때만 멈춰, k개를 건너뛰면 벨트가 다 닳을 때까지 돕니다.
def run(n, k, cells):
    top, rounds = [False] * n, 0
    while any(cells):
        rounds += 1
        cells, top = cells[-1:] + cells[:-1], [False, *top[:-2], False]
        for i in range(n - 1, 1, -1):
            if top[i - 1] and not top[i] and cells[i]:
                top[i - 1], top[i] = False, True
                cells[i] -= 1
        if cells[0]:
            top[0] = True
            cells[0] -= 1
        if cells.count(0) == k:
            break
    return rounds


print(run(*map(int, input().split()), list(map(int, input().split()))))
