# WA: spreads only into empty cells, so an unchosen source blocks the way.
# 빈칸으로만 퍼뜨려서, 고르지 않은 바이러스가 길을 막습니다.
from itertools import combinations

n, m = map(int, input().split())
kind = {(r, c): v for r in range(n) for c, v in enumerate(input().split())}


def seconds(front):
    clean, t = {cell for cell in kind if kind[cell] == "0"}, 0
    while clean and front:
        front = clean & {
            p for r, c in front for p in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        }
        clean -= front
        t += 1
    return None if clean else t


times = map(seconds, combinations([cell for cell in kind if kind[cell] == "2"], m))
print(min((t for t in times if t is not None), default=-1))
